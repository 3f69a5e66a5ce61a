package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short seeded run of {@link Fuzzer}, which needs a JVM of its own. bench/fuzz runs longer. */
class FuzzTest {
  /** Only these guide the run. Tracing the tagger and the grammar too is many times slower. */
  private static final String PARSERS =
      String.join(
          File.pathSeparator,
          "dev.paramine.producers.wikitext.*",
          "dev.paramine.core.analysis.values.*",
          "dev.paramine.core.knowledge.meanings.*",
          "dev.paramine.core.statements.overrides.*");

  private static final Pattern NEEDED =
      Pattern.compile(
          "(test-)?classes|paramine-|jazzer|assertj|opennlp|extjwnl|caffeine|fastutil|jsoup|commons-io|slf4j-api|jackson-(core|databind|annotations|datatype)");

  @Test
  void findsNoFault(@TempDir Path dir) throws Exception {
    Path log = dir.resolve("log");
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmn200m",
                "-cp",
                classPath(),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Fuzzer.class.getName(),
                "--target_args=wikitext values meanings overrides",
                "--instrumentation_includes=" + PARSERS,
                "--custom_hook_includes=" + PARSERS,
                // The hooks on each comparison and look-up pay off only in a long run.
                "--disabled_hooks="
                    + String.join(
                        File.pathSeparator,
                        "com.code_intelligence.jazzer.runtime.TraceCmpHooks",
                        "com.code_intelligence.jazzer.sanitizers.RegexRoadblocks"),
                "-seed=1",
                "-runs=200",
                Files.createDirectory(dir.resolve("found")).toString(),
                Path.of(Fuzzer.class.getResource("/fuzz").toURI()).toString())
            .directory(dir.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(jazzer.waitFor()).as(() -> log(log)).isZero();
      assertThat(log(log)).contains("Done 200 runs");
    } finally {
      jazzer.destroyForcibly();
    }
  }

  /** Jazzer reads every class on its path before it starts, so Flink and Kafka stay off it. */
  private static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> NEEDED.matcher(new File(entry).getName()).lookingAt())
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static String log(Path file) {
    return contentOf(file.toFile(), ISO_8859_1);
  }
}
