package dev.paramine.cli.explorer.review;

import dev.paramine.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The ratings of every result, as a table that {@code verifier fit} reads too. */
final class RatingsFile {
  private static final String VERSION = "# paramine-ratings 1";
  private static final String HEADER = "rating\ta\tb\tscore\tpair\tresult";
  private static final int COLUMNS = 6;

  private final TextFile file;

  RatingsFile(Path path) {
    file = new TextFile(path);
  }

  List<Rating> read() throws IOException {
    List<String> lines = file.lines();
    if (!lines.isEmpty()
        && !(lines.size() >= 2
            && lines.get(0).strip().equals(VERSION)
            && lines.get(1).equals(HEADER))) {
      throw new IOException(
          file.path()
              + ": is not a file of ratings that this version of serve wrote; name another with --ratings");
    }
    List<Rating> ratings = new ArrayList<>();
    for (int line = 2; line < lines.size(); line++) {
      if (!lines.get(line).isBlank() && !lines.get(line).startsWith("#")) {
        ratings.add(parse(lines.get(line), line + 1));
      }
    }
    return ratings;
  }

  private Rating parse(String line, int number) throws IOException {
    String[] cells = line.split("\t", -1);
    if (cells.length != COLUMNS
        || !cells[0].matches("[1-5]")
        || !cells[3].matches("\\d(\\.\\d+)?")) {
      throw new IOException(
          file.path()
              + ":"
              + number
              + ": expected a rating from 1 to 5, two templates, a score and two ids, with tabs between them");
    }
    return new Rating(
        Integer.parseInt(cells[0]),
        template(cells[1]),
        template(cells[2]),
        Double.parseDouble(cells[3]),
        cells[4],
        cells[5]);
  }

  /** Adds a rating, in place of an earlier one of the same pair and result. */
  void save(Rating rating) throws IOException {
    List<String> lines = new ArrayList<>(file.lines());
    if (lines.isEmpty()) {
      lines.addAll(List.of(VERSION, HEADER));
    }
    String ids = "\t" + rating.pair() + "\t" + rating.result();
    lines.removeIf(line -> line.endsWith(ids));
    lines.add(
        Terminal.format(
            "%d\t%s\t%s\t%.4f%s",
            rating.rating(), cell(rating.a()), cell(rating.b()), rating.score(), ids));
    file.replace(lines, draft -> {});
  }

  /**
   * A spreadsheet takes a cell that starts with a sign for a formula. In a template, a backslash is
   * harmless.
   */
  private static String cell(String template) {
    return template.replaceAll("[\t\r\n]", " ").replaceFirst("^[=+@\"-]", "\\\\$0");
  }

  private static String template(String cell) {
    return cell.replaceFirst("^\\\\(?=[=+@\"-])", "");
  }
}
