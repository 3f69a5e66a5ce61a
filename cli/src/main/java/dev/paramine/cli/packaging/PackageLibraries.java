package dev.paramine.cli.packaging;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/**
 * The build step that copies the jars of its class path for the package, without the native code of
 * other platforms and the unused classes of large libraries. Licences and other files all stay.
 */
final class PackageLibraries {
  /** The libraries whose native code is large. */
  private static final List<String> NATIVE =
      List.of("frocksdbjni", "zstd-jni", "snappy-java", "lz4-java");

  private static final Pattern NATIVE_CODE = Pattern.compile(".*\\.(so|a|dll|dylib|jnilib)");

  /**
   * Libraries that are mostly unused, and never by reflection, with the folder of their classes.
   */
  private static final Map<String, String> TRIMMED =
      Map.of(
          "fastutil", "it/unimi/dsi/fastutil/",
          "commons-math3", "org/apache/commons/math3/",
          // Embedded Flink has no high availability, but borrows from the Guava in this jar.
          "flink-shaded-zookeeper", "org/apache/flink/shaded/curator5/com/google/");

  /** Libraries of many small classes, which the package compresses better all together. */
  private static final List<String> UNCOMPRESSED =
      List.of(
          "kafka-clients",
          "flink-runtime",
          "flink-core",
          "flink-shaded-guava",
          "flink-shaded-jackson",
          "jackson-databind",
          "log4j-core",
          "protobuf-java",
          "jena-core",
          "flink-shaded-netty",
          "scala-library",
          "jena-arq");

  private PackageLibraries() {}

  /**
   * Takes the commands' jar, the file of JVM options, the folder to write, and a platform's name or
   * {@code this}.
   */
  public static void main(String[] args) throws IOException {
    String name = args[3].equals("this") ? Platform.running() : args[3];
    Platform platform =
        Platform.named(name)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "-Dplatform must be one of "
                            + List.of(Platform.values())
                            + ", not "
                            + name));
    List<Path> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar"))
            .map(Path::of)
            .toList();
    Path out = Path.of(args[2]);
    FileUtils.deleteDirectory(out.toFile());
    copyAll(Path.of(args[0]), jars, platform, Files.createDirectories(out.resolve("lib")));
    Files.writeString(
        Files.createDirectory(out.resolve("config")).resolve("jvm.options"),
        Files.readString(Path.of(args[1]))
            + "\n# Whose native code this package has.\n"
            + ("-D" + Platform.PROPERTY + "=" + platform + "\n"));
  }

  private static void copyAll(Path commands, List<Path> jars, Platform platform, Path out)
      throws IOException {
    UsedClasses used =
        new UsedClasses(
            List.copyOf(TRIMMED.values()),
            Stream.concat(Stream.of(commands), jars.stream())
                .filter(jar -> !isOneOf(jar, TRIMMED.keySet()))
                .toList());
    for (Path jar : jars) {
      Path copy = out.resolve(jar.getFileName());
      if (isOneOf(jar, NATIVE)) {
        copyFor(platform, jar, copy);
      } else if (isOneOf(jar, TRIMMED.keySet())) {
        Set<String> classes = used.in(jar);
        copy(jar, copy, entry -> !UsedClasses.isClass(entry) || classes.contains(entry));
      } else if (isOneOf(jar, UNCOMPRESSED)) {
        copyUncompressed(jar, copy);
      } else {
        Files.copy(jar, copy);
      }
    }
  }

  private static boolean isOneOf(Path jar, Collection<String> libraries) {
    return libraries.stream().anyMatch(name -> jar.getFileName().toString().startsWith(name + "-"));
  }

  /** Fails if the library has no native code for the platform. */
  static void copyFor(Platform platform, Path jar, Path copy) throws IOException {
    Predicate<String> isNative = NATIVE_CODE.asMatchPredicate();
    Predicate<String> wanted = isNative.negate().or(platform::runs);
    if (copy(jar, copy, wanted).stream().noneMatch(isNative)) {
      throw new IOException(jar + " has no native code for " + platform);
    }
  }

  private static void copyUncompressed(Path jar, Path copy) throws IOException {
    try (ZipFile in = ZipFile.builder().setPath(jar).get();
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
      for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
        ZipArchiveEntry stored = new ZipArchiveEntry(entry);
        stored.setMethod(ZipArchiveEntry.STORED);
        stored.setCompressedSize(entry.getSize());
        try (InputStream content = in.getInputStream(entry)) {
          out.addRawArchiveEntry(stored, content);
        }
      }
    }
  }

  /** Copies entries as they are compressed, and returns their names. */
  private static List<String> copy(Path jar, Path copy, Predicate<String> wanted)
      throws IOException {
    try (ZipFile in = ZipFile.builder().setPath(jar).get();
        ZipArchiveOutputStream out = new ZipArchiveOutputStream(copy)) {
      in.copyRawEntries(out, entry -> wanted.test(entry.getName()));
      return Collections.list(in.getEntries()).stream()
          .map(ZipArchiveEntry::getName)
          .filter(wanted)
          .toList();
    }
  }
}
