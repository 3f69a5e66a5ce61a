package dev.paramine.core.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Objects;
import java.util.OptionalInt;

/** A list of strings in a section of a pack, read in place. Thread-safe. */
public final class StringTable {
  private final ByteBuffer bytes;
  private final int size;

  /** Reads what {@link #write} wrote. */
  public StringTable(ByteBuffer section) {
    bytes = section;
    size = section.getInt(0);
  }

  /** Writes the strings in the order given. {@link #indexOf} needs them in natural order. */
  public static void write(DataOutputStream out, Collection<String> strings) throws IOException {
    out.writeInt(strings.size());
    int offset = Integer.BYTES * (strings.size() + 2);
    out.writeInt(offset);
    for (String string : strings) {
      offset = Math.addExact(offset, string.getBytes(UTF_8).length);
      out.writeInt(offset);
    }
    for (String string : strings) {
      out.write(string.getBytes(UTF_8));
    }
  }

  /** How many strings there are. */
  public int size() {
    return size;
  }

  /** The string at an index. */
  public String get(int index) {
    int start = bytes.getInt(Integer.BYTES * (Objects.checkIndex(index, size) + 1));
    byte[] utf8 = new byte[bytes.getInt(Integer.BYTES * (index + 2)) - start];
    bytes.get(start, utf8);
    return new String(utf8, UTF_8);
  }

  /** The index of a string in a sorted table. */
  public OptionalInt indexOf(String string) {
    int low = 0;
    int high = size - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = get(middle).compareTo(string);
      if (order == 0) {
        return OptionalInt.of(middle);
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return OptionalInt.empty();
  }
}
