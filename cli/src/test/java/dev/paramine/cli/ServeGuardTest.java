package dev.paramine.cli;

import static dev.paramine.cli.SmallResult.COUNTIES;
import static dev.paramine.cli.SmallResult.DIVIDED;
import static dev.paramine.cli.SmallResult.id;
import static dev.paramine.cli.SmallResult.pairId;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Who may call the server, and when it refuses to start. */
class ServeGuardTest {
  private static final String TOKEN = "0123456789abcdef-secret";

  @TempDir private Path folder;
  private Path result;

  @BeforeEach
  void writeResult() throws IOException {
    result = SmallResult.usual().writeTo(folder.resolve("result"));
  }

  /** Java's client does not let a caller choose the Host. */
  private static String statusWithHost(Served served, String path, String host) throws IOException {
    try (Socket socket = new Socket(served.root.getHost(), served.root.getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8).split(" ", 3)[1];
    }
  }

  @Test
  void listensOnLoopbackAndAnswersOnlyToItsOwnNamesAndPages() throws Exception {
    try (Served served = new Served("--from", result, "--allow-host", "Mine.test")) {
      assertThat(served.root.getHost()).isEqualTo("127.0.0.1");
      for (String host : List.of("localhost:1234", "[::1]:80", "mine.test")) {
        assertThat(statusWithHost(served, "/api/v1/summary", host)).as(host).isEqualTo("200");
      }
      for (String host : List.of("other.test", "127.0.0.1.other.test", "localhost.other.test")) {
        assertThat(statusWithHost(served, "/api/v1/summary", host)).as(host).isEqualTo("403");
      }
      assertThat(statusWithHost(served, "/", "other.test")).isEqualTo("403");
      assertThat(statusWithHost(served, "/health", "other.test")).isEqualTo("200");

      String rating = "review/" + pairId(COUNTIES, DIVIDED);
      for (String origin :
          List.of("http://other.test", "http://127.0.0.1:1", "http://mine.test:1", "null")) {
        served.expect(
            403, served.request("PUT", rating, "{\"rating\": 1}").header("Origin", origin));
      }
      served.expect(403, served.request("summary").header("Sec-Fetch-Site", "cross-site"));
      served.expect(
          415,
          served.request("PUT", rating, "{\"rating\": 1}").setHeader("Content-Type", "text/plain"));
      assertThat(result.resolve("overrides.jsonl")).doesNotExist();
      served.expect(
          200, served.request("summary").header("Origin", "http://" + served.root.getAuthority()));
      served.expect(200, served.request("summary").header("Origin", "https://mine.test"));
    }
  }

  @Test
  void asksForItsTokenOnEveryRouteOfTheApiAndNeverPrintsIt() throws Exception {
    Path file = Files.writeString(folder.resolve("token"), TOKEN + "\r\n");
    try (Served served = new Served("--from", result, "--token-file", file)) {
      for (String operation : served.description.operations().keySet()) {
        String[] words = operation.replace("{id}", id(COUNTIES)).split(" ", 2);
        served.expect(
            words[1].equals("/health") ? 200 : 401, served.request(words[0], words[1], ""));
      }
      served.expect(
          401, served.request("summary").header("Authorization", "Bearer " + TOKEN + "x"));
      served.expect(200, served.request("summary").header("Authorization", "Bearer " + TOKEN));
      assertThat(
              Served.exchange(served.request("/"))
                  .headers()
                  .firstValue("Content-Security-Policy")
                  .orElseThrow())
          .startsWith("default-src 'none'")
          .doesNotContain("unsafe");
      assertThat(served.command.out() + served.command.err()).doesNotContain(TOKEN);
    }
  }

  @Test
  void refusesToStartWrongly() throws IOException {
    Path weak = Files.writeString(folder.resolve("token"), "hunter2");

    Run.of("serve", "--from", result, "--host", "0.0.0.0")
        .failedWith(2, "needs --token-file or PARAMINE_TOKEN");
    Run.of("serve", "--from", result, "--topic-prefix", "p").failedWith(2, "not both");
    Run.of("serve", "--from", result, "--port", 70_000).failedWith(2, "--port");
    Run.of("serve", "--from", result, "--allow-host", "http://mine.test")
        .failedWith(2, "without scheme");
    Run.of("serve", "--from", folder).failedWith(1, "is not a Paramine result");
    Run weakToken = Run.of("serve", "--from", result, "--token-file", weak);
    weakToken.failedWith(1, weak + ": a token is 16");
    assertThat(weakToken.err()).doesNotContain("hunter2");
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Run.of("serve", "--from", result, "--port", taken.getLocalPort())
          .failedWith(1, "choose another --port");
    }
    Files.writeString(result.resolve("pairs.jsonl"), "{\"id\":\n", StandardOpenOption.APPEND);
    Run.of("serve", "--from", result, "--port", 0)
        .failedWith(1, "pairs.jsonl: is damaged", "line 5");
  }

  @Test
  void readsSentencesThatAnEditorHasSaved() throws Exception {
    Path sentences = result.resolve("sentences.jsonl");
    List<String> ofCounties =
        Files.readAllLines(sentences).stream().filter(line -> line.contains(id(COUNTIES))).toList();
    Files.writeString(sentences, "\uFEFF" + String.join("\r\n\r\n", ofCounties) + "\r\n");

    try (Served served = new Served("--from", result).loaded()) {
      assertThat(served.get("summary").has("problem")).isFalse();
      assertThat(served.list("templates/" + id(COUNTIES) + "/sentences", "text"))
          .containsExactlyInAnyOrder("Ohio has 88 counties.", "Utah has 29 counties.");
    }
  }

  @Test
  void namesADamagedSentenceAndServesTheOthersFromALargeFile() throws Exception {
    SmallResult large = SmallResult.usual();
    for (int i = 0; i < 4000; i++) {
      large.sentence("article " + i, COUNTIES, "É".repeat(300), String.valueOf(i));
    }
    Path sentences = large.writeTo(result).resolve("sentences.jsonl");
    Files.writeString(sentences, "{\"id\": \"cut\n" + Files.readString(sentences).strip());

    try (Served served = new Served("--from", result).loaded()) {
      assertThat(served.get("summary").get("problem").asText())
          .contains("sentences.jsonl:1: is damaged");
      assertThat(served.get("clusters/" + id(COUNTIES)).get("articles").asInt()).isEqualTo(4004);
      assertThat(served.list("templates/" + id(COUNTIES) + "/sentences?offset=4000", "template"))
          .containsExactly(id(COUNTIES), id(COUNTIES));
    }
  }
}
