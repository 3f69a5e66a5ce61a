package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.job.kafka.Connection;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.security.plain.PlainLoginModule;
import org.apache.kafka.common.security.scram.ScramLoginModule;

/** A broker that asks for a password, as a process of its own. */
final class PasswordBroker {
  static final String PASSWORD = "tr0ub4dor-and-3";
  static final String LOGIN = ScramLoginModule.class.getName() + " required username=\"job\" ";

  static final String SCRAM = ScramMechanism.SCRAM_SHA_256.mechanismName();
  private static final String OWN_LOGIN =
      PlainLoginModule.class.getName()
          + " required username=\"broker\" password=\"own\" user_broker=\"own\" user_job=\""
          + PASSWORD
          + "\";";

  static final Map<String, String> SETTINGS =
      Map.of(
          "listener.security.protocol.map",
          "CLIENTS:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT",
          "sasl.enabled.mechanisms",
          "PLAIN," + SCRAM,
          "sasl.mechanism.inter.broker.protocol",
          "PLAIN",
          "listener.name.clients.plain.sasl.jaas.config",
          OWN_LOGIN,
          "listener.name.clients.scram-sha-256.sasl.jaas.config",
          ScramLoginModule.class.getName() + " required;");

  private PasswordBroker() {}

  /** Takes the folder of its log, and its port. */
  public static void main(String[] args) throws Exception {
    // On another port first, so that no client is refused before its user is there.
    try (EmbeddedBroker broker = new EmbeddedBroker(Path.of(args[0]), 0, SETTINGS);
        Admin admin =
            Admin.create(
                Map.of(
                    "bootstrap.servers",
                    broker.address(),
                    "security.protocol",
                    "SASL_PLAINTEXT",
                    "sasl.mechanism",
                    "PLAIN",
                    "sasl.jaas.config",
                    OWN_LOGIN))) {
      admin
          .alterUserScramCredentials(
              List.of(
                  new UserScramCredentialUpsertion(
                      "job",
                      new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_256, 4096),
                      PASSWORD)))
          .all()
          .get();
      Await.until(() -> assertThat(admin.describeUserScramCredentials().all().get()).isNotEmpty());
    }
    System.out.println(
        "ready at "
            + new EmbeddedBroker(Path.of(args[0]), Integer.parseInt(args[1]), SETTINGS).address());
  }

  static Map<String, String> client(String login) {
    return Map.of(
        "security.protocol", "SASL_PLAINTEXT", "sasl.mechanism", SCRAM, "sasl.jaas.config", login);
  }

  /** Topics on a broker that has yet to be started. */
  static Deployment plan(Path folder) throws IOException {
    return new Deployment(
            new Connection("127.0.0.1:" + Programs.freePort(), new Topics("news"), Map.of()),
            folder,
            List.of())
        .configured(client(LOGIN + "password=\"" + PASSWORD + "\";"));
  }

  static void start(Programs programs, Deployment live) throws Exception {
    programs.start(
        "broker",
        JobProcess.java(
            "-Xmx512m",
            PasswordBroker.class.getName(),
            live.folder().resolve("kafka"),
            live.connection().bootstrapServers().replaceAll(".*:", "")));
    Await.until(() -> assertThat(programs.log("broker")).content().contains("ready at"));
  }
}
