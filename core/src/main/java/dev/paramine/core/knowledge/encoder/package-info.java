/**
 * The sentence encoder, all-MiniLM-L6-v2 with a byte for each weight, and cheap word vectors
 * derived from it. Both come from packs that the build makes, and give the same bits on every
 * processor.
 */
package dev.paramine.core.knowledge.encoder;
