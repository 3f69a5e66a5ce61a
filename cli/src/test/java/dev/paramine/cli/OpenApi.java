package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The API's description, made strict so that an undeclared field fails too. */
final class OpenApi {
  private final JsonNode document;
  private final Map<String, Schema> schemas = new ConcurrentHashMap<>();

  OpenApi(String json) {
    document = parse(json);
    Schemas.close(document);
  }

  private static JsonNode parse(String json) {
    try {
      return new JsonMapper().readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The names of each operation's arguments, under its method and path. */
  Map<String, List<String>> operations() {
    Map<String, List<String>> operations = new TreeMap<>();
    for (var path : document.get("paths").properties()) {
      for (var method : path.getValue().properties()) {
        List<String> names = new ArrayList<>();
        method
            .getValue()
            .path("parameters")
            .valueStream()
            .map(this::resolve)
            .filter(parameter -> parameter.get("in").asText().equals("query"))
            .forEach(parameter -> names.add(parameter.get("name").asText()));
        resolve(schemaOf(method.getValue().path("requestBody")))
            .path("properties")
            .fieldNames()
            .forEachRemaining(names::add);
        operations.put(method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey(), names);
      }
    }
    return operations;
  }

  /**
   * Checks a response against its operation, or a refusal against the common form, and parses it.
   */
  JsonNode check(HttpResponse<String> response) {
    String path = response.uri().getPath().replaceFirst("/[0-9a-f]{24}", "/{id}");
    String method = response.request().method().toLowerCase(Locale.ROOT);
    JsonNode described =
        response.statusCode() == 200
            ? document.get("paths").path(path).path(method).at("/responses/200")
            : document.at("/components/responses/Refusal");
    String reference = schemaOf(described).path("$ref").asText();
    assertThat(reference).as("the schema of %s %s", method, path).isNotEmpty();
    assertThat(response.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("application/json");
    JsonNode body = parse(response.body());
    Schema schema = schemas.computeIfAbsent(reference, this::schema);
    assertThat(schema.validate(body)).as(response.body()).isEmpty();
    return body;
  }

  private Schema schema(String reference) {
    ObjectNode root = new JsonMapper().createObjectNode().put("$ref", reference);
    root.set("components", document.get("components"));
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(root);
    assertThat(schema.validate(parse("{}"))).as("an empty %s", reference).isNotEmpty();
    return schema;
  }

  private static JsonNode schemaOf(JsonNode message) {
    return message.at("/content/application~1json/schema");
  }

  private JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
  }
}
