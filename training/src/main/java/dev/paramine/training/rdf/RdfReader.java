package dev.paramine.training.rdf;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdErrorCode;
import com.apicatalog.jsonld.JsonLdOptions;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Rejections;
import dev.paramine.schemas.text.Decoding;
import dev.paramine.training.rdf.RdfFile.Syntax;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.graph.Triple;
import org.apache.jena.irix.IRIxResolver;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.RIOT;
import org.apache.jena.riot.RiotParseException;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.lang.LangNQuads;
import org.apache.jena.riot.lang.LangTurtle;
import org.apache.jena.riot.system.ErrorHandler;
import org.apache.jena.riot.system.FactoryRDFStd;
import org.apache.jena.riot.system.ParserProfile;
import org.apache.jena.riot.system.ParserProfileStd;
import org.apache.jena.riot.system.PrefixMapFactory;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.riot.tokens.Tokenizer;
import org.apache.jena.riot.tokens.TokenizerText;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.Quad;
import org.apache.jena.sys.JenaSystem;
import org.jspecify.annotations.Nullable;

/**
 * Streams files through Jena, and counts what it cannot parse instead of stopping there. Jena's
 * parsers give up at their first error, so N-Triples and Turtle go to it a statement at a time.
 */
public final class RdfReader {
  /** Relative IRIs resolve against this, not the file's place, which must not reach the pack. */
  private static final String BASE = "http://relative.invalid/";

  private static final int PROBLEMS_SHOWN = 10;

  private static final int CAUSE_CHARS = 200;
  private static final int PROGRESS_STEP = 100_000;

  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");

  private final Predicate<Triple> consumer;
  private final Progress progress;
  private final Consumer<Rejection> rejected;
  private final List<String> problems = new ArrayList<>();
  private long triples;
  private long ignored;
  private long skipped;

  /** Hears how far the reading has come. */
  public interface Progress {
    /** Called as each file starts and every 100,000 triples, with the total of all files so far. */
    void reading(Path file, long triples);
  }

  /**
   * Makes one.
   *
   * @param consumer tells whether it had a use for a triple
   * @param rejected hears of everything that is skipped
   */
  public RdfReader(Predicate<Triple> consumer, Progress progress, Consumer<Rejection> rejected) {
    JenaSystem.init();
    this.consumer = consumer;
    this.progress = progress;
    this.rejected = rejected;
  }

  /** How many were well-formed. */
  public long triples() {
    return triples;
  }

  /** How many of those were of no use. */
  public long ignored() {
    return ignored;
  }

  /** The bad lines and statements, and the files that broke off. */
  public long skipped() {
    return skipped;
  }

  /** The first few of those, and every file that broke off. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Reads a file to its end. */
  public void read(RdfFile file) {
    progress.reading(file.path(), triples);
    try (UnpackedInput in = UnpackedInput.open(file.path())) {
      long lastLine =
          switch (file.syntax()) {
            case N_TRIPLES, TURTLE -> readStatements(file, in.text());
            case RDF_XML -> readDocument(file, RDFParser.source(in).forceLang(Lang.RDFXML));
            case JSON_LD -> readDocument(file, jsonLd(in.text()));
          };
      try {
        in.rethrowFailure();
      } catch (IOException e) {
        String cause = "the file is cut short or damaged here: " + RdfException.describe(e);
        skip(file, lastLine, cause, true);
      }
    } catch (IOException e) {
      throw new RdfException(file.path(), "cannot be read", e);
    }
  }

  /** Returns the number of the last line. */
  private long readStatements(RdfFile file, BufferedReader text) throws IOException {
    ParserProfile profile = new Profile();
    TurtleSplitter splitter = new TurtleSplitter();
    List<String> open = new ArrayList<>();
    long number = 0;
    for (String read = text.readLine(); read != null; read = text.readLine()) {
      number++;
      String line = Decoding.withoutMarks(read);
      if (file.syntax() == Syntax.N_TRIPLES) {
        parse(file, List.of(line), number, profile);
        continue;
      }
      open.add(line);
      if (splitter.endsStatement(line)) {
        parse(file, open, number - open.size() + 1, profile);
        open.clear();
      }
    }
    parse(file, open, number - open.size() + 1, profile);
    return number;
  }

  /** Parses a statement. If it is faulty Turtle, each of its triples is parsed by itself. */
  private void parse(RdfFile file, List<String> statement, long first, ParserProfile profile) {
    String text = String.join("\n", statement);
    RuntimeException fault = tryParse(file, text, profile);
    if (fault != null
        && (file.syntax() != Syntax.TURTLE || !parsePieces(file, text, first, profile))) {
      long within = Math.min(Math.max(1, lineOf(fault)), statement.size());
      skip(file, first + within - 1, cause(fault), false);
    }
  }

  /** Names each line with a fault once, and tells whether there was one. */
  private boolean parsePieces(RdfFile file, String text, long first, ParserProfile profile) {
    long named = 0;
    for (TurtlePieces.Piece piece : TurtlePieces.of(text, first)) {
      RuntimeException fault = tryParse(file, piece.text(), profile);
      String cause = fault == null ? piece.fault() : cause(fault);
      if (cause != null && (piece.line() != named || piece.cutsOff())) {
        String loss = piece.cutsOff() ? " (the rest of the statement was skipped)" : "";
        skip(file, piece.line(), cause + loss, false);
        named = piece.line();
      }
    }
    return named > 0;
  }

  /** Takes all the triples of a text, or returns its fault and takes none. */
  private @Nullable RuntimeException tryParse(RdfFile file, String text, ParserProfile profile) {
    List<Triple> read = new ArrayList<>();
    try {
      parse(file.syntax(), text, profile, new Sink(read::add));
    } catch (JenaException | AtlasException | IllegalArgumentException e) {
      return e;
    }
    read.forEach(triple -> accept(file, triple));
    return null;
  }

  private static void parse(Syntax syntax, String text, ParserProfile profile, StreamRDF sink) {
    if (!Decoding.fits(text)) {
      long within = Decoding.linesBeforeMisfit(text) + 1;
      throw new RiotParseException("bytes that are not UTF-8", within, 1);
    }
    Tokenizer tokens =
        TokenizerText.create().fromString(text).errorHandler(profile.getErrorHandler()).build();
    if (syntax == Syntax.N_TRIPLES) {
      new LangNQuads(tokens, profile, sink).parse();
    } else {
      new LangTurtle(tokens, profile, sink).parse();
    }
  }

  /**
   * The triples of a text in N-Triples.
   *
   * @throws IllegalArgumentException with the cause, if it is malformed
   */
  static List<Triple> triplesOf(String text) {
    JenaSystem.init();
    List<Triple> read = new ArrayList<>();
    try {
      parse(Syntax.N_TRIPLES, text, new Profile(), new Sink(read::add));
    } catch (JenaException | AtlasException e) {
      throw new IllegalArgumentException(cause(e), e);
    }
    return read;
  }

  private void accept(RdfFile file, Triple triple) {
    if (!consumer.test(triple)) {
      ignored++;
    }
    if (++triples % PROGRESS_STEP == 0) {
      progress.reading(file.path(), triples);
    }
  }

  /** Returns the line at which the document broke, or 0 if none is known. */
  private long readDocument(RdfFile file, RDFParserBuilder parser) {
    try {
      parser
          .base(BASE)
          .checking(false)
          .errorHandler(new Strict())
          .parse(new Sink(triple -> accept(file, triple)));
      return 0;
    } catch (JenaException | AtlasException | IllegalArgumentException e) {
      String loss = file.syntax() == Syntax.JSON_LD ? "the file" : "the rest of the file";
      skip(file, lineOf(e), cause(e) + " (" + loss + " was skipped)", true);
      return lineOf(e);
    }
  }

  private static RDFParserBuilder jsonLd(BufferedReader text) throws IOException {
    String json = text.lines().collect(Collectors.joining("\n"));
    if (!Decoding.fits(json)) {
      throw new IOException(
          "line " + (Decoding.linesBeforeMisfit(json) + 1) + " is " + Decoding.NOT_UTF_8);
    }
    JsonLdOptions offline =
        new JsonLdOptions(
            (url, options) -> {
              throw new JsonLdError(
                  JsonLdErrorCode.LOADING_REMOTE_CONTEXT_FAILED,
                  "the context " + url + " is never fetched; put it in the file");
            });
    return RDFParser.create()
        .fromString(json)
        .forceLang(Lang.JSONLD)
        .set(LangJSONLD11.JSONLD_OPTIONS, offline);
  }

  private void skip(RdfFile file, long line, String cause, boolean grave) {
    String place = file.path() + (line > 0 ? ":" + line : "");
    if (skipped++ < PROBLEMS_SHOWN || grave) {
      problems.add(place + ": " + cause);
    }
    rejected.accept(Rejections.of(place, cause, ""));
  }

  private static long lineOf(RuntimeException e) {
    return e instanceof RiotParseException parse ? parse.getLine() : 0;
  }

  private static String cause(RuntimeException e) {
    String cause =
        e instanceof RiotParseException parse
            ? Iris.tidy(parse.getOriginalMessage())
            : RdfException.describe(e);
    return cause.length() > CAUSE_CHARS ? cause.substring(0, CAUSE_CHARS) + "..." : cause;
  }

  private static final class Sink extends StreamRDFBase {
    private final Consumer<Triple> consumer;

    Sink(Consumer<Triple> consumer) {
      this.consumer = consumer;
    }

    @Override
    public void triple(Triple triple) {
      consumer.accept(triple);
    }

    @Override
    public void quad(Quad quad) {
      triple(quad.asTriple());
    }
  }

  /** Carries a file's prefixes from one statement to the next, and takes full IRIs as they are. */
  private static final class Profile extends ParserProfileStd {
    Profile() {
      super(
          new FactoryRDFStd(),
          new Strict(),
          IRIxResolver.create().base(BASE).build(),
          PrefixMapFactory.create(),
          RIOT.getContext().copy(),
          /* checking= */ false,
          /* strictMode= */ false);
    }

    @Override
    public String resolveIRI(String iri, long line, long column) {
      return iri.startsWith("http://") || SCHEME.matcher(iri).lookingAt()
          ? iri
          : super.resolveIRI(iri, line, column);
    }
  }

  /** Stops at errors and logs nothing. Warnings are about IRIs and literals that are of use. */
  private static final class Strict implements ErrorHandler {
    @Override
    public void warning(String message, long line, long column) {}

    @Override
    public void error(String message, long line, long column) {
      throw new RiotParseException(message, line, column);
    }

    @Override
    public void fatal(String message, long line, long column) {
      throw new RiotParseException(message, line, column);
    }
  }
}
