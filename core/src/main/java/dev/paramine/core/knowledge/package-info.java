/**
 * What Paramine knows before it has read an article. All of it is data that a run only reads.
 *
 * <p>For "Zorbix bought Quill in Ohio", each package answers one question:
 *
 * <ul>
 *   <li>{@code taxonomy}: what can "Ohio" be? Most likely a state, or else a river. It has never
 *       heard of Zorbix. {@code hierarchy} holds the same while a pack is being made.
 *   <li>{@code lexicon}: what is "bought"? A form of the verb "buy".
 *   <li>{@code meanings}: what can safely replace it? If the object is a company, "[buyer] took
 *       over [target]" or "[buyer] acquired [target]". A meaning is such a list of wordings, with
 *       the same roles in each.
 *   <li>{@code thesaurus} and {@code words}: what is like it? "Purchase" is a synonym. That is
 *       weaker than a meaning, since it says nothing of senses or roles.
 *   <li>{@code senses}: what does "buy" mostly mean, with no sentence around it?
 *   <li>{@code encoder}: where does a word lie among all others, as a vector, alone or in its
 *       sentence?
 * </ul>
 *
 * <p>{@code lists} reads the text files in which the later groups keep their lists of English
 * words.
 */
package dev.paramine.core.knowledge;
