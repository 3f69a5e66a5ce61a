package dev.paramine.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.lang.StreamRDFCounting;
import org.apache.jena.riot.system.StreamRDFLib;

/** Jena merely parsing a folder's files, against which {@code taxonomy build} is measured. */
final class ParseRdf {
  private ParseRdf() {}

  public static void main(String[] args) throws IOException {
    StreamRDFCounting counter = StreamRDFLib.count();
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      files.sorted().forEach(file -> RDFParser.source(file.toString()).parse(counter));
    }
    System.out.println(counter.count() + " triples");
  }
}
