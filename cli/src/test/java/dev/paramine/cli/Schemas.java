package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Checks JSON against the published schemas, made strict so that an undeclared field fails too. */
final class Schemas {
  private Schemas() {}

  static void assertValid(String name, List<String> records) throws IOException {
    JsonNode published;
    try (InputStream in = Summary.class.getResourceAsStream(name + ".schema.json")) {
      published = new JsonMapper().readTree(in);
    }
    close(published);
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(published);
    assertThat(schema.validate("{}", InputFormat.JSON)).as("an empty %s", name).isNotEmpty();
    assertThat(records)
        .as(name)
        .isNotEmpty()
        .allSatisfy(json -> assertThat(schema.validate(json, InputFormat.JSON)).isEmpty());
  }

  static void close(JsonNode schema) {
    if (schema.has("properties") && schema.path("type").asText().equals("object")) {
      ((ObjectNode) schema).put("additionalProperties", false);
    }
    schema.forEach(Schemas::close);
  }
}
