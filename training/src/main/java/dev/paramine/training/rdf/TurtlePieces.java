package dev.paramine.training.rdf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts faulty Turtle into a statement for each triple, so that the good ones can be parsed. Where a
 * fault leaves it open whose the next triples are, they are left out.
 */
final class TurtlePieces {
  private static final int DEEPEST = 50;
  private static final int WHOLE = 3;
  private static final String UNPAIRED = "the brackets are not paired";
  private static final String IRI = "<[^<>\\n]*+>";
  private static final String STRING =
      "Q{3}(?:[^Q\\\\]++|\\\\.|Q(?!QQ))*+(?:Q{3}|\\z)|Q(?:[^Q\\\\\\n]++|\\\\[^\\n])*+Q";

  /** The marks in {@code :Akron,_Ohio} and {@code :Anthrax_(band)} do not end an object. */
  private static final String WORD =
      "(?:[^\\s;,.\\[\\]()\"<\\\\]++|\\\\\\S|\\.(?=[\\p{L}\\p{N}_-])|,(?=[\\w-]++(?!:))"
          + "|(?<=_)\\([^\\s()]*+\\))++";

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)#[^\\n]*+|(?:%s|%s)(?:\\^\\^%s|(?=[@^])%s)?|%3$s|[\"'<][^\\n]*?(?=[;,.]?[ \\t]*+(?:\\n|\\z))|%4$s|\\S"
              .formatted(STRING.replace('Q', '"'), STRING.replace('Q', '\''), IRI, WORD));
  private static final Pattern RESOURCE = Pattern.compile("(?s)a|<.*>|[^\"'(]*:.*");
  private static final Pattern LITERAL = Pattern.compile("(?s)[\"'(].*|[-+.\\d]+|true|false");

  private final List<Token> tokens = new ArrayList<>();
  private final List<Piece> pieces = new ArrayList<>();
  private final long firstLine;
  private int next;

  /**
   * A statement of one triple, which may be malformed.
   *
   * @param fault what is wrong around it, or null
   * @param cutsOff whether the rest of its statement is left out
   */
  record Piece(long line, String text, @Nullable String fault, boolean cutsOff) {}

  private record Token(String text, long line, long lastLine) {
    boolean is(String marks) {
      return text.length() == 1 && marks.contains(text);
    }

    boolean isResource() {
      return RESOURCE.matcher(text).matches();
    }

    boolean isTerm() {
      return isResource() || LITERAL.matcher(text).matches();
    }
  }

  private TurtlePieces(String text, long firstLine) {
    this.firstLine = firstLine;
    long line = firstLine;
    int end = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); end = token.end()) {
      long first = line + breaks(text.substring(end, token.start()));
      line = first + breaks(token.group());
      if (!token.group().startsWith("#")) {
        tokens.add(new Token(token.group(), first, line));
      }
    }
  }

  /** For a text that starts at a statement's start, on that line of its file. */
  static List<Piece> of(String text, long firstLine) {
    TurtlePieces cutter = new TurtlePieces(text, firstLine);
    while (cutter.next < cutter.tokens.size()) {
      cutter.cutStatement();
    }
    return cutter.pieces;
  }

  private static long breaks(String text) {
    return text.chars().filter(c -> c == '\n').count();
  }

  private void cutStatement() {
    int end = next;
    Deque<Token> open = new ArrayDeque<>();
    boolean paired = true;
    for (; end < tokens.size() && !tokens.get(end).is("."); end++) {
      Token token = tokens.get(end);
      if (token.is("[(")) {
        open.push(token);
        paired &= open.size() <= DEEPEST;
      } else if (token.is("])")) {
        paired &= !open.isEmpty() && open.pop().is(token.is("]") ? "[" : "(");
      }
    }
    cutList(new ArrayList<>(), end, paired && open.isEmpty());
    next = end + 1;
  }

  /**
   * Cuts the items up to the end of a statement or a "]", and tells whether it got there.
   *
   * @param known the subject and the predicate, as far as the next item leaves them out
   * @param paired whether the statement's brackets are, without which it is cut off at a fault
   */
  private boolean cutList(List<Token> known, int end, boolean paired) {
    while (next < end) {
      List<Token> item = readItem(end, paired);
      if (item == null || (!item.isEmpty() && !cutItem(known, item, paired, next + 1 < end))) {
        return false;
      }
      Token mark = next < end ? tokens.get(next++) : null;
      if (mark == null) {
        return true;
      } else if (mark.is("]")) {
        if (!paired) {
          pieces.add(new Piece(mark.line, "", UNPAIRED, next < end));
        }
        return paired;
      }
      keep(known, mark.is(";") ? 1 : 2);
    }
    return true;
  }

  private static void keep(List<Token> known, int count) {
    known.subList(Math.min(count, known.size()), known.size()).clear();
  }

  /** The terms up to a separator, with a label for what is in square brackets; null if cut off. */
  private @Nullable List<Token> readItem(int end, boolean paired) {
    List<Token> item = new ArrayList<>();
    while (next < end && !tokens.get(next).is(";,]")) {
      Token token = tokens.get(next++);
      if (token.is("[(") && !paired) {
        pieces.add(new Piece(token.line, "", UNPAIRED, true));
        return null;
      } else if (token.is("[")) {
        Token node = new Token("_:cut-" + firstLine + "-" + next, token.line, token.line);
        if (!cutList(new ArrayList<>(List.of(node)), end, true)) {
          return null;
        }
        token = new Token(node.text, token.line, tokens.get(next - 1).lastLine);
      } else if (token.is("(")) {
        int first = next - 1;
        for (int depth = 1; depth > 0 && next < end; next++) {
          depth += tokens.get(next).is("(") ? 1 : tokens.get(next).is(")") ? -1 : 0;
        }
        token =
            new Token(joined(tokens.subList(first, next)), token.line, tokens.get(next - 1).line);
      }
      item.add(token);
    }
    return item;
  }

  /** Tells whether it is still plain what the subject is. */
  private boolean cutItem(List<Token> known, List<Token> terms, boolean paired, boolean more) {
    List<Token> item = paired ? cutUnendedLines(known, terms) : terms;
    if (known.isEmpty() && item.size() == 1 && item.get(0).text.startsWith("_:cut-")) {
      if (more) {
        pieces.add(new Piece(item.get(0).lastLine, "", "a predicate is missing", true));
      }
      return !more;
    }
    int needed = WHOLE - known.size();
    List<Token> rest = item.subList(Math.min(needed, item.size()), item.size());
    long resources = rest.stream().filter(Token::isResource).count();
    boolean plain =
        item.size() == needed
            || (paired
                && (needed < WHOLE || (item.size() > WHOLE && item.get(1).isResource()))
                && (rest.size() < WHOLE || resources < 2)
                && !canStartAnother(item, needed)
                && !joined(item).contains(" . "));
    known.addAll(item);
    long line = item.get(Math.min(needed, item.size()) - 1).line;
    boolean several = rest.size() > 1 && resources > 0;
    pieces.add(new Piece(line, joined(known) + " .", null, !plain && (more || several)));
    if (item.size() != needed) {
      // It is not plain which term is the predicate, so no object after a comma gets one.
      keep(known, 1);
    }
    return plain;
  }

  /** Cuts off the triples that only lack a mark at their line's end, and returns what is left. */
  private List<Token> cutUnendedLines(List<Token> known, List<Token> item) {
    int start = 0;
    int end = WHOLE - known.size();
    while (opensLine(item, end)) {
      int length = tripleLength(item, end);
      if (length == 0) {
        break;
      }
      known.addAll(item.subList(start, end));
      String fault = "a \"" + (length == WHOLE ? "." : ";") + "\" is missing at the end";
      pieces.add(new Piece(item.get(end - 1).lastLine, joined(known) + " .", fault, false));
      keep(known, WHOLE - length);
      start = end;
      end += length;
    }
    return item.subList(start, item.size());
  }

  /** How many terms from here make a triple that ends its line; 0 unless just one number does. */
  private static int tripleLength(List<Token> item, int at) {
    int[] lengths =
        IntStream.of(WHOLE - 1, WHOLE)
            .filter(length -> isTriple(item, at, length))
            .filter(
                length ->
                    at + length == item.size()
                        || (opensLine(item, at + length) && at + length + 1 < item.size()))
            .toArray();
    return lengths.length == 1 ? lengths[0] : 0;
  }

  /** Whether a full stop may belong before a malformed item, or before one of its lines. */
  private static boolean canStartAnother(List<Token> item, int needed) {
    return (needed < WHOLE && isTriple(item, 0, WHOLE))
        || IntStream.range(1, item.size())
            .filter(at -> opensLine(item, at))
            .anyMatch(at -> at < needed ? isTriple(item, at, WHOLE) : item.get(at).isResource());
  }

  private static boolean opensLine(List<Token> item, int at) {
    return at < item.size() && item.get(at).line > item.get(at - 1).lastLine;
  }

  /** Whether so many terms from here are one, with or without its subject. */
  private static boolean isTriple(List<Token> terms, int at, int length) {
    int last = at + length - 1;
    return last < terms.size()
        && terms.subList(at, last).stream().allMatch(Token::isResource)
        && terms.get(last).isTerm();
  }

  private static String joined(List<Token> terms) {
    return terms.stream().map(Token::text).collect(Collectors.joining(" "));
  }
}
