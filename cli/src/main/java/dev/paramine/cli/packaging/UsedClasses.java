package dev.paramine.cli.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Finds the classes of a library that other jars name, directly or through its other classes. It
 * does not see a class that is loaded by reflection alone.
 */
final class UsedClasses {
  private static final String SUFFIX = ".class";
  private static final Pattern NAME = Pattern.compile("[\\w/$]+");

  private final List<String> folders;
  private final Set<String> named = new HashSet<>();

  /**
   * Reads the classes of the users.
   *
   * @param folders those that hold the libraries' classes, such as {@code org/example/}
   */
  UsedClasses(List<String> folders, List<Path> users) throws IOException {
    this.folders = folders;
    for (Path user : users) {
      try (ZipFile jar = new ZipFile(user.toFile())) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (isClass(entry.getName())) {
            named.addAll(namedBy(jar, entry));
          }
        }
      }
    }
  }

  static boolean isClass(String entry) {
    return entry.endsWith(SUFFIX);
  }

  /** The entries of the library's classes that are used. */
  Set<String> in(Path library) throws IOException {
    Set<String> used = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(named);
    try (ZipFile jar = new ZipFile(library.toFile())) {
      while (!open.isEmpty()) {
        ZipEntry entry = jar.getEntry(open.pop());
        if (entry != null && used.add(entry.getName())) {
          open.addAll(namedBy(jar, entry));
        }
      }
    }
    return used;
  }

  /** A class file spells out each class that it refers to, followed by a byte of no name. */
  private Set<String> namedBy(ZipFile jar, ZipEntry entry) throws IOException {
    String code;
    try (InputStream in = jar.getInputStream(entry)) {
      code = new String(in.readAllBytes(), ISO_8859_1);
    }
    Set<String> entries = new HashSet<>();
    Matcher name = NAME.matcher(code);
    for (String folder : folders) {
      for (int at = code.indexOf(folder);
          at >= 0 && name.find(at);
          at = code.indexOf(folder, name.end())) {
        entries.add(name.group() + SUFFIX);
      }
    }
    return entries;
  }
}
