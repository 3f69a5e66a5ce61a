/**
 * The fifth system: a small network that links words, from word vectors, the sentence encoder's
 * token vectors if its pack uses those, and what the lexicon and the pivot table know. It works in
 * rounds, each of which sees the links of the round before, so that "the" follows its noun and
 * "took part" is linked as a whole.
 */
package dev.paramine.core.phrases.neural;
