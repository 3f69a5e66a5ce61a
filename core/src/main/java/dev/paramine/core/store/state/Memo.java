package dev.paramine.core.store.state;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a pure function gave for a fixed number of keys, such as words. A key has two
 * places, and a newcomer takes one. Mining looks up each word a dozen times, and Caffeine's
 * bookkeeping on every read took a twentieth of its time. Thread-safe: a race only computes a value
 * again.
 */
public final class Memo<K, V> {
  /** About as many words as a language has in common use. */
  private static final int WORDS = 1 << 16;

  private final Function<K, V> function;
  private final @Nullable Entry<K, V>[] places;

  private record Entry<K, V>(int hash, K key, V value) {}

  /** For a function whose values are immutable. */
  public Memo(Function<K, V> function) {
    this(WORDS, function);
  }

  /** The same with room for so many keys, which is a power of two. */
  public Memo(int room, Function<K, V> function) {
    this.function = function;
    places = newPlaces(room);
  }

  @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
  private static <K, V> @Nullable Entry<K, V>[] newPlaces(int room) {
    return (Entry<K, V>[]) new Entry<?, ?>[room];
  }

  /** The function's value. */
  public V get(K key) {
    int hash = key.hashCode();
    int place = HashCommon.mix(hash) & (places.length - 1);
    Entry<K, V> first = places[place];
    if (first != null && first.hash == hash && first.key.equals(key)) {
      return first.value;
    }
    Entry<K, V> second = places[place ^ 1];
    if (second != null && second.hash == hash && second.key.equals(key)) {
      return second.value;
    }
    Entry<K, V> entry = new Entry<>(hash, key, function.apply(key));
    places[place] = entry;
    if (first != null) {
      places[place ^ 1] = first;
    }
    return entry.value;
  }
}
