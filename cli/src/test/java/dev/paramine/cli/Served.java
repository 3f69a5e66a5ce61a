package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.Stream;

/** A running {@code serve}, and a client that holds every response to the API's description. */
final class Served implements AutoCloseable {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  final Background command;
  final URI root;
  final OpenApi description;

  Served(Object... arguments) throws InterruptedException {
    command =
        new Background(
                Stream.concat(Stream.of("serve", "--port", 0), Stream.of(arguments)).toArray())
            .awaitOut("/" + System.lineSeparator());
    root = URI.create(command.out().substring(command.out().indexOf("http://")).strip());
    description = new OpenApi(exchange(request("openapi.json")).body());
  }

  /** Waits until the source sentences have been read. */
  Served loaded() throws InterruptedException {
    eventually(() -> assertThat(get("summary").get("loading").asBoolean()).isFalse());
    return this;
  }

  /** Repeats a check until it passes. */
  static void eventually(Runnable check) throws InterruptedException {
    long deadline = System.nanoTime() + Deployment.PATIENCE.toNanos();
    while (System.nanoTime() < deadline) {
      try {
        check.run();
        return;
      } catch (AssertionError notYet) {
        Thread.sleep(50);
      }
    }
    check.run();
  }

  /** For a path below {@code /api/v1/}, unless it starts with a slash. */
  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(root.resolve("api/v1/").resolve(path));
  }

  HttpRequest.Builder request(String method, String path, String json) {
    return request(path)
        .header("Content-Type", "application/json")
        .method(method, HttpRequest.BodyPublishers.ofString(json));
  }

  static HttpResponse<String> exchange(HttpRequest.Builder request) {
    return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
  }

  JsonNode expect(int status, HttpRequest.Builder request) {
    HttpResponse<String> response = exchange(request);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    return description.check(response);
  }

  JsonNode get(String path) {
    return expect(200, request(path));
  }

  JsonNode rate(String pair, int rating) {
    return expect(200, request("PUT", "review/" + pair, "{\"rating\": " + rating + "}"));
  }

  /** One field of each item of a page. */
  List<String> list(String path, String field) {
    return get(path).get("items").valueStream().map(item -> item.path(field).asText()).toList();
  }

  @Override
  public void close() {
    command.close();
  }
}
