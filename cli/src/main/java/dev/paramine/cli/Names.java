package dev.paramine.cli;

import dev.paramine.cli.export.ExportFormat;
import dev.paramine.core.phrases.Combination;
import dev.paramine.core.phrases.IndividualSystem;
import dev.paramine.core.phrases.language.Language;
import dev.paramine.core.rephrasing.Tense;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the constants of an enum by the names that they print, and lists those when none fits. */
abstract class Names<E extends Enum<E>> implements ITypeConverter<E> {
  private final Map<String, E> byName = new LinkedHashMap<>();

  private Names(Class<E> type, Map<String, E> aliases) {
    EnumSet.allOf(type).forEach(constant -> byName.put(constant.toString(), constant));
    byName.putAll(new TreeMap<>(aliases));
  }

  @Override
  public E convert(String name) {
    E constant = byName.get(name.toLowerCase(Locale.ROOT));
    if (constant == null) {
      throw new TypeConversionException(
          "expected one of " + String.join(", ", byName.keySet()) + ", not '" + name + "'");
    }
    return constant;
  }

  static final class Languages extends Names<Language> {
    Languages() {
      super(Language.class, Map.of());
    }
  }

  static final class Combinations extends Names<Combination> {
    Combinations() {
      super(Combination.class, Map.of());
    }
  }

  static final class Tenses extends Names<Tense> {
    Tenses() {
      super(Tense.class, Map.of());
    }
  }

  static final class ExportFormats extends Names<ExportFormat> {
    ExportFormats() {
      super(ExportFormat.class, Map.of("elasticsearch", ExportFormat.SOLR));
    }
  }

  /** The systems also go by the tools that the paper used. */
  static final class Systems extends Names<IndividualSystem> {
    Systems() {
      super(
          IndividualSystem.class,
          Map.of(
              "giza",
              IndividualSystem.STATISTICAL,
              "fastr",
              IndividualSystem.TERMS,
              "terp",
              IndividualSystem.EDITS));
    }
  }
}
