package dev.paramine.schemas;

import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Brings the dates that articles carry to ISO 8601. Never guesses the order of day and month. */
final class PublicationDates {
  private static final Pattern SPACE_BEFORE_TIME = Pattern.compile("^(\\d{4}-\\d\\d-\\d\\d) ");
  private static final Pattern OFFSET_WITHOUT_COLON =
      Pattern.compile("(:\\d\\d(?:\\.\\d{1,9})?) ?([+-]\\d\\d)(\\d\\d)$");
  private static final int ISO_DATE_LENGTH = "2024-03-01".length();

  private PublicationDates() {}

  /** The ISO 8601 date, or date and time, that was written; null if it is in no known form. */
  static @Nullable String toIso(String written) {
    String date = written.strip();
    try {
      if (date.indexOf('-') != "2024".length()) {
        return DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
            DateTimeFormatter.RFC_1123_DATE_TIME.parse(date));
      }
      date = SPACE_BEFORE_TIME.matcher(date).replaceFirst("$1T");
      date = OFFSET_WITHOUT_COLON.matcher(date).replaceFirst("$1$2:$3");
      DateTimeFormatter format =
          date.length() == ISO_DATE_LENGTH
              ? DateTimeFormatter.ISO_LOCAL_DATE
              : DateTimeFormatter.ISO_DATE_TIME;
      format.parse(date);
      return date;
    } catch (DateTimeParseException e) {
      return null;
    }
  }
}
