package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Relation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example that follows the pairs topic, against a real PostgreSQL. */
class PairsTableTest {
  private static final String AWKWARD = "[state 1]'s \"§\" \\[x\\]'); DROP TABLE pairs; --";

  @TempDir Path folder;

  private String url;

  private static Optional<Path> postgresFolder() throws IOException {
    File[] debians = new File("/usr/lib/postgresql").listFiles();
    return Stream.concat(
            Stream.of(System.getenv("PATH").split(File.pathSeparator)).map(Path::of),
            Stream.of(debians == null ? new File[0] : debians)
                .map(version -> version.toPath().resolve("bin")))
        .filter(
            bin ->
                Files.isExecutable(bin.resolve("initdb"))
                    && Files.isExecutable(bin.resolve("postgres")))
        .findFirst();
  }

  private Process startPostgres(Programs programs, Path bin) throws Exception {
    // PostgreSQL refuses to run as root.
    List<String> user =
        System.getProperty("user.name").equals("root")
            ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
            : List.of();
    Path shared = Files.createDirectory(folder.resolve("postgres"));
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx--x--x"));
    Files.setPosixFilePermissions(shared, PosixFilePermissions.fromString("rwxrwxrwx"));
    programs.succeeding(
        Programs.command(
                user,
                bin.resolve("initdb"),
                "data",
                "--username=test",
                "--auth=trust",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync")
            .directory(shared.toFile()));
    int port = Programs.freePort();
    url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test";
    return programs.start(
        "postgres",
        Programs.command(
                user,
                bin.resolve("postgres"),
                "-D",
                "data",
                "-h",
                "127.0.0.1",
                "-p",
                port,
                "-k",
                "")
            .directory(shared.toFile()));
  }

  private List<String> query(String sql) throws SQLException {
    try (var database = DriverManager.getConnection(url);
        Statement statement = database.createStatement();
        ResultSet rows = statement.executeQuery(sql)) {
      List<String> values = new ArrayList<>();
      while (rows.next()) {
        values.add(rows.getString(1));
      }
      return values;
    }
  }

  private void awaitRows(String... expected) throws Exception {
    Await.until(
        () ->
            assertThat(query("SELECT id || ' ' || a FROM pairs ORDER BY id"))
                .containsExactly(expected));
  }

  private static void send(Deployment live, String id, String text) throws Exception {
    Pair pair =
        new Pair(
            id,
            List.of("state"),
            0.9,
            Relation.EQUIVALENT,
            new Pair.Side("t", text),
            new Pair.Side("u", "Other."));
    live.produce(live.topics().pairs(), id, text == null ? null : Json.write(pair).getBytes(UTF_8));
  }

  @Test
  void theTableFollowsTheTopicAcrossAKillAndALongAbsence() throws Exception {
    Optional<Path> bin = postgresFolder();
    Programs.skipUnless(
        bin.isPresent(),
        "examples/postgres, for want of PostgreSQL's initdb and postgres on the PATH");
    try (Programs programs = new Programs(folder.resolve("logs"));
        EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, Map.of())) {
      Process postgres = startPostgres(programs, bin.get());
      Deployment live = Deployment.on(broker, folder);
      Run.succeeding(live.command("topics", "--create"));
      Await.until(() -> query("SELECT 1"));
      ProcessBuilder example =
          JobProcess.java(
              "../examples/postgres/PairsTable.java",
              url,
              broker.address(),
              live.topics().prefix());
      send(live, "1", AWKWARD);
      send(live, "2", "Two.");
      live.produce(live.topics().pairs(), "stray", "hello".getBytes(UTF_8));
      Process first = programs.start("example", example);
      awaitRows("1 " + AWKWARD, "2 Two.");
      send(live, "1", "One.");
      awaitRows("1 One.", "2 Two.");

      first.destroyForcibly().waitFor();
      query(
          "INSERT INTO pairs VALUES ('0', 1, 'Its tombstone has expired.', '', '{}') RETURNING id");
      send(live, "2", null);
      Process second = programs.start("example", example);
      awaitRows("0 Its tombstone has expired.", "1 One.");

      second.destroyForcibly().waitFor();
      query("UPDATE pairs_offsets SET caught_up = now() - interval '8 days' RETURNING part");
      Process third = programs.start("example", example);
      awaitRows("1 One.");
      assertThat(query("SELECT pair #>> '{b,text}' FROM pairs")).containsExactly("Other.");

      third.destroyForcibly().waitFor();
      try (var database = DriverManager.getConnection(url);
          Statement statement = database.createStatement()) {
        statement.execute("ALTER TABLE pairs DROP COLUMN relation");
      }
      Process fourth = programs.start("example", example);
      Await.until(
          () -> assertThat(query("SELECT relation FROM pairs")).containsExactly("equivalent"));
      fourth.destroyForcibly().waitFor();
      postgres.destroy();
      postgres.waitFor();
    }
  }
}
