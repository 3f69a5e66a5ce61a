package dev.paramine.cli.bench;

import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.sink.v2.DiscardingSink;

/** A Flink job that does nothing, against which start-up is measured. */
final class IdleJob {
  private IdleJob() {}

  public static void main(String[] args) throws Exception {
    Configuration loopback =
        new Configuration()
            .set(RestOptions.BIND_ADDRESS, "127.0.0.1")
            .set(JobManagerOptions.BIND_HOST, "127.0.0.1")
            .set(TaskManagerOptions.BIND_HOST, "127.0.0.1");
    StreamExecutionEnvironment environment =
        StreamExecutionEnvironment.createLocalEnvironment(loopback);
    environment.fromData(1).sinkTo(new DiscardingSink<>());
    environment.execute();
  }
}
