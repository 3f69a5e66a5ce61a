package dev.paramine.training.rdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.jena.graph.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RdfReaderTest {
  private static final String LABEL = "http://www.w3.org/2000/01/rdf-schema#label";
  private static final String N_TRIPLE = "<http://example.org/a> <" + LABEL + "> \"Å\" .\n";
  private static final String XML =
      """
      <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
          xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
        <rdf:Description rdf:about="http://example.org/a"><rdfs:label>Å</rdfs:label></rdf:Description>
      </rdf:RDF>
      """;
  private static final Map<String, String> SYNTAXES =
      Map.of(
          "nt",
          N_TRIPLE,
          "nq",
          N_TRIPLE.replace(" .", " <http://example.org/graph> ."),
          "ttl",
          "PREFIX ex: <http://example.org/>\nex:a\n  <" + LABEL + "> 'Å' .",
          "rdf",
          XML,
          "jsonld",
          "{\"@id\": \"http://example.org/a\",\n\"" + LABEL + "\": \"Å\"}");

  @TempDir private Path folder;
  private final List<String> objects = new ArrayList<>();

  private RdfReader read(String name, byte[] content) throws IOException {
    objects.clear();
    RdfReader reader =
        new RdfReader(
            triple -> objects.add(triple.getObject().toString()),
            (file, count) -> {},
            skipped -> {});
    reader.read(RdfFile.recognise(Files.write(folder.resolve(name), content)).orElseThrow());
    return reader;
  }

  private static String typed(String name, String type) {
    return "<http://dbpedia.org/resource/%s> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <http://dbpedia.org/ontology/%s> .\n"
        .formatted(name, type);
  }

  private static byte[] pack(String kind, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        kind.equals("gz")
            ? new GZIPOutputStream(bytes)
            : new BZip2CompressorOutputStream(bytes, 1)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"nt", "nq", "ttl", "rdf", "jsonld"})
  void readsEachSyntaxHoweverItIsStored(String extension) throws IOException {
    String text = requireNonNull(SYNTAXES.get(extension));
    List<byte[]> forms =
        List.of(
            text.getBytes(UTF_8),
            ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
            text.getBytes(UTF_16),
            pack("gz", text),
            pack("bz2", text));
    for (byte[] form : forms) {
      for (String name : List.of("data." + extension, "data." + extension + ".gz", "download")) {
        assertThat(read(name, form).problems()).isEmpty();
        assertThat(objects).containsExactly("\"Å\"");
      }
    }
  }

  @Test
  void aBadLineLosesOnlyItself() throws IOException {
    String text =
        N_TRIPLE + "<http://example.org/b> oops\n" + N_TRIPLE.replace(" .", "") + N_TRIPLE;
    RdfReader reader = read("a.nt", (text + "\"open\n".repeat(20)).getBytes(UTF_8));

    assertThat(objects).hasSize(2);
    assertThat(reader.skipped()).isEqualTo(22);
    assertThat(reader.problems()).hasSize(10);
    assertThat(reader.problems().get(0)).startsWith(folder.resolve("a.nt") + ":2: ");
    assertThat(reader.problems().get(1)).startsWith(folder.resolve("a.nt") + ":3: ");
  }

  @Test
  void textInAnotherEncodingIsSkipped() throws IOException {
    RdfReader reader = read("a.nt", (N_TRIPLE + typed("A", "Band")).getBytes(ISO_8859_1));

    assertThat(objects).containsExactly("http://dbpedia.org/ontology/Band");
    assertThat(reader.problems()).singleElement().asString().contains("a.nt:1: ", "UTF-8");
  }

  @Test
  void turtleGoesOnAfterABadStatement() throws IOException {
    String text =
        """
        @prefix ex: <http://example.org/> .
        @base <http://example.org/base/> .
        ex:a ex:p '''one.
        two''' ; # a comment.
          ex:p "kept # ." ;
          unknown:p "lost" .
        ex:b ex:p "never closed .
        ex:c ex:p <after> .
        """;
    RdfReader reader = read("a.ttl", text.getBytes(UTF_8));

    assertThat(objects).hasSize(3).endsWith("\"kept # .\"", "http://example.org/base/after");
    assertThat(reader.problems()).hasSize(2);
    assertThat(reader.problems().get(0)).contains("a.ttl:6: ", "unknown");
  }

  @Test
  void aBadLineOfATurtleStatementLosesOnlyItself() throws IOException {
    String text =
        """
        @prefix ex: <http://example.org/> .
        ex:a ex:p oops ;
          ex:p "one" ;
          ex:p "never closed ;
          ex:p "two",
            unknown:x,
            "three" ;
          ex:p "four" .
        """;
    RdfReader reader = read("a.ttl", text.getBytes(UTF_8));

    assertThat(objects).containsExactly("\"one\"", "\"two\"", "\"three\"", "\"four\"");
    assertThat(reader.problems())
        .extracting(problem -> problem.replaceFirst(".*a\\.ttl:(\\d+): .*", "$1"))
        .containsExactly("2", "4", "6");
  }

  @Test
  void aMissingFullStopLosesNothing() throws IOException {
    String text =
        """
        @prefix ex: <http://example.org/> .
        ex:a ex:p "one" ;
          ex:p "two"
        ex:b ex:p "three" ;
          ex:p "four" .
        """;
    RdfReader reader = read("a.ttl", text.getBytes(UTF_8));

    assertThat(objects).containsExactly("\"one\"", "\"two\"", "\"three\"", "\"four\"");
    assertThat(reader.problems()).singleElement().asString().contains(":3: a \".\" is missing");
  }

  /** A "|" breaks the line. A triple is written as its subject, or "_", and its object. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          :a :p 1; :p oops; :p 2, no:x, 3 . :b :p 4 . => a1 a2 a3 b4 => 2
          :a :p 1 ;|:p 2|:b :p 3 ;|:p 4 . => a1 a2 b3 b4 => 3
          :a :p 1|:p 2 ;|:p 3 . => a1 a2 a3 => 2
          :a :p [ :q 1 ; :q oops ;|:q 2 ] ;|:p 3 . => _1 _2 a_ a3 => 2
          :a :p '''1''' ;|:p Ever onward to glory ;|:p "2"@en, "3"^^:t . => a1 a2 a3 => 3
          :a :p :Akron,_Ohio ;|:p :Anthrax_(band) ;|:p 1 . => a1 => 2 3
          :a :p <never closed ;|:p ;|:p 1 . => a1 => 2 3
          :Carson City :p 1 ;|:p 2 .|:b :p 3 . => b3 => 2
          :a :p 1 .|:p 2 ;|:q 3 .|:b :p 4 . => a1 b4 => 3
          :a :p 1 ; :p 2 :b :p 3 ;|:p 4 . => a1 => 2
          :a :p 1 ; :p "2 . :b :p "3" ;|:p 4 . => a1 => 2
          :a :p 1 ;|:p [ :q 2 ;|:p 3 .|:b :p 4 . => a1 b4 => 3
          :a :p 1 ;|:p :q 2 ;|:q 3 ] . => a1 => 3
          :a :p 1 ;|:b :p 2 ;|:q 3 .|:c :p 4 . => a1 c4 => 3
          :a :p 1 ;|:b :p 2, 3 . => a1 => 3
          :a :p 1 ,|:b :p 2 ;|:q 3 . => a1 => 3
          :a :p 1 ,|:q 2 ,|3 ;|:r 4 . => a1 a4 => 3 4
          :a :p 1 ;|:my name 2, 3 ;|:r 4 . => a1 a4 => 3
          :a :p 1 ;|:p [ :q 2 ) ;|:r 3 . => a1 => 3
          :a :p oops ;|:q 1 ] ;|:r 2 ;|:s 3 . => a1 => 2 3
          :a :p 1|:b :p 2|:c :p 3 . => a1 b2 c3 => 2 3
          :a :p 1|:q 2|:r 3 ;|:s 4 . => a1 a2 a3 a4 => 2 3
          :a :p 1|:b|:p 2|:q 3 . => a1 b2 b3 => 2 4
          :a :p 1|:b :p|:c . => a1 bc => 2
          """)
  void aFaultInTurtleCostsItsTripleAndThoseWhoseSubjectItLeavesOpen(
      String statements, String kept, String lines) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.ttl"), "@prefix : <urn:> .\n" + statements.replace('|', '\n'));
    List<String> triples = new ArrayList<>();
    RdfReader reader =
        new RdfReader(
            triple -> triples.add(brief(triple.getSubject()) + brief(triple.getObject())),
            (path, count) -> {},
            rejection -> {});

    reader.read(RdfFile.recognise(file).orElseThrow());

    assertThat(String.join(" ", triples)).isEqualTo(kept);
    assertThat(reader.problems())
        .extracting(problem -> problem.replaceFirst(".*a\\.ttl:(\\d+): .*", "$1"))
        .containsExactly(lines.split(" ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ":a :p oops ;|:q 1 ] ;|:r 2 .",
        ":a :p 1 ;|:b :p 2 ;|:q 3 .",
        ":a :p 1 :b :p 2 .",
        ":a :p 1|:q oops|:r 3 .",
        "[ :p 1 ] ;|:q 2 ."
      })
  void theLossOfFurtherTriplesIsReported(String statement) throws IOException {
    String text = "@prefix : <urn:> .\n" + statement.replace('|', '\n');

    assertThat(read("a.ttl", text.getBytes(UTF_8)).problems())
        .last()
        .asString()
        .contains("the rest of the statement was skipped");
  }

  private static String brief(Node node) {
    return node.isBlank()
        ? "_"
        : node.isLiteral() ? node.getLiteralLexicalForm() : node.getURI().replace("urn:", "");
  }

  @Test
  void theStartOfAMalformedObjectIsNoObject() throws IOException {
    String text =
        """
        @prefix ex: <http://example.org/> .
        ex:a ex:p "one" ; ex:capital ex:Carson City .
        ex:b ex:height 5 feet .
        ex:c ex:p "two" .
        """;
    RdfReader reader = read("a.ttl", text.getBytes(UTF_8));

    assertThat(objects).containsExactly("\"one\"", "\"two\"");
    assertThat(reader.problems()).hasSize(2);
  }

  @Test
  void xmlIsKeptUpToWhereItBreaks() throws IOException {
    RdfReader reader = read("a.rdf", XML.replace("</rdf:RDF>", "<oops").getBytes(UTF_8));

    assertThat(objects).containsExactly("\"Å\"");
    assertThat(reader.problems()).singleElement().asString().containsPattern("a.rdf:[45]: ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2"})
  void aTruncatedArchiveKeepsWhatCameBefore(String kind) throws IOException {
    byte[] whole =
        pack(
            kind,
            IntStream.range(0, 5000)
                .mapToObj(i -> typed("B" + i, "Band"))
                .collect(Collectors.joining()));
    RdfReader reader = read("a.nt." + kind, Arrays.copyOf(whole, whole.length * 3 / 4));

    assertThat(objects).hasSizeBetween(2500, 4999);
    assertThat(reader.problems()).last().asString().contains("cut short");
  }

  @Test
  void nothingIsFetched() throws IOException {
    AtomicInteger requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.sendResponseHeaders(404, -1);
          exchange.close();
        });
    server.start();
    try {
      String url = "http://localhost:" + server.getAddress().getPort() + "/x";
      String json = "{\"@context\": \"" + url + "\", \"@id\": \"http://example.org/a\"}";
      assertThat(read("a.jsonld", json.getBytes(UTF_8)).problems())
          .singleElement()
          .asString()
          .contains(url, "never fetched");
      for (String doctype :
          List.of(
              "SYSTEM '" + url + "' [<!ENTITY e 'x'>]",
              "[<!ENTITY e SYSTEM '" + url + "'>]",
              "[<!ENTITY e 'x'><!ENTITY % p SYSTEM '" + url + "'> %p;]")) {
        read(
            "a.rdf",
            ("<!DOCTYPE rdf:RDF " + doctype + ">" + XML.replace("Å", "Å&e;")).getBytes(UTF_8));
        assertThat(objects).singleElement().asString().startsWith("\"Å");
      }
    } finally {
      server.stop(0);
    }
    assertThat(requests).hasValue(0);
  }
}
