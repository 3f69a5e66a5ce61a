package dev.paramine.core.knowledge.encoder;

import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.packs.StringTable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.IntBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The encoder's tokenizer: lower case without accents, then the longest known pieces of each word.
 * The library that comes with the model is not used, because it reports telemetry.
 */
final class WordPieces {
  static final int START = 101;
  static final int END = 102;
  static final int UNKNOWN = 100;

  /** Before it come the special pieces and the single characters. */
  static final int FIRST_WORD = 1996;

  private static final int LONGEST_WORD = 100;
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Mn}\\p{Cf}]");
  private static final Pattern WORD_OR_MARK =
      Pattern.compile("[^\\s\\p{Z}\\p{P}\\p{Punct}\\p{IsHan}]+|[^\\s\\p{Z}]");

  private final StringTable sorted;
  private final IntBuffer ids;

  /** From the sections that {@link #write} wrote. */
  WordPieces(Pack pack) {
    sorted = new StringTable(pack.section("vocabulary"));
    ids = pack.section("numbers").asIntBuffer();
  }

  static void write(SortedMap<String, Integer> vocabulary, PackWriter pack) throws IOException {
    StringTable.write(pack.section("vocabulary"), vocabulary.keySet());
    DataOutputStream out = pack.section("numbers");
    for (int id : vocabulary.values()) {
      out.writeInt(id);
    }
  }

  int size() {
    return sorted.size();
  }

  List<Integer> split(String text) {
    String decomposed = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    List<Integer> pieces = new ArrayList<>();
    Matcher words = WORD_OR_MARK.matcher(INVISIBLE.matcher(decomposed).replaceAll(""));
    while (words.find()) {
      pieces.addAll(splitWord(words.group()));
    }
    return pieces;
  }

  private List<Integer> splitWord(String word) {
    if (word.length() > LONGEST_WORD) {
      return List.of(UNKNOWN);
    }
    List<Integer> pieces = new ArrayList<>();
    int start = 0;
    int end = word.length();
    while (start < end) {
      OptionalInt at = sorted.indexOf((start == 0 ? "" : "##") + word.substring(start, end));
      if (at.isEmpty()) {
        end--;
      } else {
        pieces.add(ids.get(at.getAsInt()));
        start = end;
        end = word.length();
      }
    }
    return start == word.length() ? pieces : List.of(UNKNOWN);
  }
}
