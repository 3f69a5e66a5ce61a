package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lists.WordLists;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A number as someone wrote it, such as "$3.5 million" or "486.2 (square kilometres)".
 *
 * @param number with the precision that it was written in
 * @param sign the currency before it; empty if there is none
 * @param unit the words after it, without brackets; empty if there are none
 */
public record Amount(BigDecimal number, String sign, String unit) {
  private static final List<String> NUMBERS = List.copyOf(English.list("numbers"));
  private static final Map<String, Integer> SCALES =
      English.list("scales").stream()
          .map(WordLists::fields)
          .collect(Collectors.toMap(pair -> pair.get(0), pair -> Integer.valueOf(pair.get(1))));
  private static final Pattern FORM =
      Pattern.compile(
          "(?<sign>[A-Z]{0,3}\\p{Sc})? ?(?<number>[-−+]?(?:\\d{1,3}(?:,\\d{3}){1,9}|\\d{1,30})"
              + "(?:\\.\\d{1,30})?(?:[eE][-+]?\\d\\d?)?|(?i:"
              + String.join("|", NUMBERS)
              + ")(?![\\p{L}-]))(?: (?<scale>"
              + String.join("|", new TreeSet<>(SCALES.keySet()))
              + ")(?!\\p{L}))?(?<unit>%|\"?[ (\\p{L}].{0,60})?");
  private static final Pattern CONVERSION = Pattern.compile(" ?\\([-−]?\\d.*");

  /** Fewer digits than these say too little to be taken for a rounded amount. */
  private static final int LEAST_ROUNDED_DIGITS = 2;

  /** So many digits after arithmetic in binary are noise. */
  private static final int NOISY_DIGITS = 12;

  private static final int SHOWN_DIGITS = 6;
  private static final int FEWEST_SHOWN_DIGITS = 3;
  private static final int MILLION = 6;
  private static final int BILLION = 9;
  private static final int TRILLION = 12;

  /** The amount that a text is, or null. A conversion in brackets is passed over. */
  public static @Nullable Amount read(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return null;
    }
    String digits = English.lower(form.group("number"));
    BigDecimal number =
        NUMBERS.contains(digits)
            ? BigDecimal.valueOf(NUMBERS.indexOf(digits))
            : new BigDecimal(digits.replace(",", "").replace('−', '-'));
    String unit = CONVERSION.matcher(Objects.toString(form.group("unit"), "")).replaceFirst("");
    return new Amount(
        number.scaleByPowerOfTen(SCALES.getOrDefault(form.group("scale"), 0)),
        Objects.toString(form.group("sign"), ""),
        unit.replaceAll("[\"()]", "").strip());
  }

  /** Whether it has neither a currency nor a unit. */
  public boolean isBare() {
    return sign.isEmpty() && unit.isEmpty();
  }

  /** How many of its digits matter. */
  public int digits() {
    return number.stripTrailingZeros().precision();
  }

  /** Whether a writer may have put this for another number, rounding it or cutting it short. */
  public boolean standsFor(BigDecimal exact) {
    BigDecimal own = number.stripTrailingZeros();
    return own.compareTo(exact) == 0
        || (digits() >= LEAST_ROUNDED_DIGITS
            && (exact.setScale(own.scale(), RoundingMode.HALF_UP).compareTo(own) == 0
                || exact.setScale(own.scale(), RoundingMode.DOWN).compareTo(own) == 0));
  }

  /** The number in another unit, with no more digits than it had. */
  public Amount times(BigDecimal factor) {
    MathContext digits = new MathContext(Math.max(FEWEST_SHOWN_DIGITS, digits()));
    return new Amount(number.multiply(factor).round(digits).stripTrailingZeros(), sign, unit);
  }

  /** As people write it: "1,219", "2.5 million", "28 metres". */
  public String written() {
    Unit known = Unit.of(unit);
    String after =
        known == null
            ? unit
            : number.compareTo(BigDecimal.ONE) == 0 ? known.singular() : known.plural();
    return sign + figures() + (after.isEmpty() || after.equals("%") ? after : " " + after);
  }

  private String figures() {
    // The nought of "19.90" belongs to a price.
    BigDecimal plain =
        number.scale() == 2 && number.stripTrailingZeros().scale() == 1
            ? number
            : number.stripTrailingZeros();
    int whole = plain.precision() - plain.scale();
    if (plain.scale() > 0 && plain.precision() >= NOISY_DIGITS) {
      plain = plain.round(new MathContext(Math.max(SHOWN_DIGITS, whole + 2))).stripTrailingZeros();
    }
    if (whole > MILLION && whole <= TRILLION && plain.precision() <= FEWEST_SHOWN_DIGITS) {
      return whole > BILLION
          ? plain.movePointLeft(BILLION).toPlainString() + " billion"
          : plain.movePointLeft(MILLION).toPlainString() + " million";
    }
    StringBuilder figures = new StringBuilder(plain.abs().toPlainString());
    for (int at = plain.precision() - plain.scale() - 3; at > 0; at -= 3) {
      figures.insert(at, ',');
    }
    return (plain.signum() < 0 ? "-" : "") + figures;
  }
}
