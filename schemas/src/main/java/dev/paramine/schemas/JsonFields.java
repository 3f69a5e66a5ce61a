package dev.paramine.schemas;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.paramine.schemas.InvalidArticleException.Fault;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chosen fields of one JSON object. The others are checked for syntax, but never built. */
final class JsonFields {
  private static final int NAMES_LISTED = 12;
  private static final int NAME_SHOWN = 40;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(ArticleParser.JSON_LIMITS)
          .build();

  /** A field's value: a string's content, or a number as it was written. */
  record Value(JsonToken token, String text) {
    boolean isStringOrNumber() {
      return token == JsonToken.VALUE_STRING || token.isNumeric();
    }

    String kind() {
      return switch (token) {
        case START_OBJECT -> "an object";
        case START_ARRAY -> "an array";
        case VALUE_STRING -> "a string";
        case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "a number";
        default -> text;
      };
    }
  }

  private final Map<String, Value> values = new HashMap<>();
  private final List<String> names = new ArrayList<>();

  private JsonFields() {}

  static JsonFields read(String json, Set<String> wanted) throws InvalidArticleException {
    try (JsonParser parser = FACTORY.createParser(json)) {
      JsonFields fields = new JsonFields();
      fields.readObject(parser, wanted);
      int end = (int) parser.currentLocation().getCharOffset();
      if (!json.substring(end).isBlank()) {
        throw new InvalidArticleException(
            Fault.SYNTAX,
            "more follows the JSON object, which ends" + at(parser.currentTokenLocation()));
      }
      return fields;
    } catch (StreamConstraintsException e) {
      throw new InvalidArticleException(
          Fault.LIMIT, "nested more than " + ArticleParser.MAX_DEPTH + " levels deep");
    } catch (JsonProcessingException e) {
      throw new InvalidArticleException(Fault.SYNTAX, syntaxProblem(json, e.getLocation()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void readObject(JsonParser parser, Set<String> wanted)
      throws IOException, InvalidArticleException {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw new InvalidArticleException(Fault.SYNTAX, "not a JSON object");
    }
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      JsonToken token = parser.nextToken();
      if (names.size() <= NAMES_LISTED) {
        names.add(Unicode.wellFormed(Unicode.start(name, NAME_SHOWN)));
      }
      if (wanted.contains(name)) {
        values.put(name, new Value(token, parser.getText()));
      }
      parser.skipChildren();
    }
  }

  private static String syntaxProblem(String json, @Nullable JsonLocation location) {
    if (!json.stripLeading().startsWith("{")) {
      return "not a JSON object";
    }
    if (location == null) {
      return "malformed JSON";
    }
    return location.getCharOffset() >= json.length()
        ? "malformed JSON: it ends before the object is closed"
        : "malformed JSON" + at(location);
  }

  private static String at(JsonLocation location) {
    String line = location.getLineNr() > 1 ? " of the object's line " + location.getLineNr() : "";
    return " at column " + location.getColumnNr() + line;
  }

  /** The field's value, or null if it is absent or JSON's null. */
  @Nullable Value get(String name) {
    Value value = values.get(name);
    return value == null || value.token() == JsonToken.VALUE_NULL ? null : value;
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  /** Says which fields the object has. */
  String describe() {
    if (names.isEmpty()) {
      return "the object is empty";
    }
    String listed = names.stream().limit(NAMES_LISTED).collect(Collectors.joining(", "));
    return "the fields are: " + listed + (names.size() > NAMES_LISTED ? ", ..." : "");
  }
}
