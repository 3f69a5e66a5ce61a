package dev.paramine.producers;

import java.util.Locale;

/** What a file's name says about its content, apart from compression. */
enum FileKind {
  JSON,
  TEXT,
  TABLE,
  MARKUP,
  UNKNOWN;

  static FileKind of(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return switch (plain.substring(Math.max(0, plain.lastIndexOf('.')))) {
      case ".jsonl", ".ndjson", ".json" -> JSON;
      case ".txt" -> TEXT;
      case ".csv", ".tsv" -> TABLE;
      case ".html", ".htm", ".xhtml", ".xml" -> MARKUP;
      default -> UNKNOWN;
    };
  }

  boolean isReadInFolders() {
    return this == JSON || this == TEXT;
  }
}
