package dev.paramine.cli.packaging;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A system and processor that a package is made for, with the libraries' names for it. */
public enum Platform {
  LINUX_X64("-linux64.", "linux/amd64/", "Linux/x86_64/"),
  LINUX_ARM64("-linux-aarch64.", "linux/aarch64/", "Linux/aarch64/"),
  MACOS_X64("-osx-x86_64.", "darwin/x86_64/", "Mac/x86_64/"),
  MACOS_ARM64("-osx-arm64.", "darwin/aarch64/", "Mac/aarch64/"),
  WINDOWS_X64("-win64.", "win/amd64/", "win32/amd64/", "Windows/x86_64/"),
  ALL("");

  /** The package's JVM options set it. */
  static final String PROPERTY = "paramine.platform";

  /** The marks are never changed. */
  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> marks;

  Platform(String... marks) {
    this.marks = List.of(marks);
  }

  /** What to tell a user whose package has the native code of another platform. */
  public static Optional<String> mismatch() {
    String packaged = System.getProperty(PROPERTY, ALL.toString());
    if (packaged.equals(ALL.toString()) || packaged.equals(running())) {
      return Optional.empty();
    }
    return Optional.of(
        "this package is for %s, and Java runs on %s; build it here, or with -Dplatform=%s"
            .formatted(packaged, running(), named(running()).orElse(ALL)));
  }

  static Optional<Platform> named(String name) {
    return Stream.of(values()).filter(platform -> platform.toString().equals(name)).findFirst();
  }

  /** The name of this JVM's platform, which may be none of these. */
  static String running() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String processor = System.getProperty("os.arch");
    return system.replace("mac os", "macos").replaceFirst(" .*", "")
        + "-"
        + processor.replaceFirst("^(amd64|x86_64)$", "x64").replace("aarch64", "arm64");
  }

  /** Whether the native code at this path in a jar is for this platform. */
  boolean runs(String path) {
    return marks.stream().anyMatch(path::contains);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
