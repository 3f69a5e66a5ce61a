package dev.paramine.core.store.state;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a pure function gave for some 60,000 keys, such as words. A key has two places,
 * and a newcomer takes one. Mining looks up each word a dozen times, and Caffeine's bookkeeping on
 * every read took a twentieth of its time. Thread-safe: a race only computes a value again.
 */
public final class Memo<K, V> {
  private static final int BITS = 16;

  private final Function<K, V> function;
  private final @Nullable Entry<K, V>[] places = newPlaces();

  private record Entry<K, V>(int hash, K key, V value) {}

  /** For a function whose values are immutable. */
  public Memo(Function<K, V> function) {
    this.function = function;
  }

  @SuppressWarnings("unchecked") // Java has no arrays of a generic type.
  private static <K, V> @Nullable Entry<K, V>[] newPlaces() {
    return (Entry<K, V>[]) new Entry<?, ?>[1 << BITS];
  }

  /** The function's value. */
  public V get(K key) {
    int hash = key.hashCode();
    int place = hash * 0x9E3779B9 >>> (Integer.SIZE - BITS);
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
