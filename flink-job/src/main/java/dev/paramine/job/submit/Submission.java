package dev.paramine.job.submit;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A job's options on Flink's command line. It fails by throwing, and never exits its JVM. */
abstract class Submission {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help message and exit.")
  private boolean help;

  /** Builds the job and has it run. */
  abstract void submit(StreamExecutionEnvironment environment) throws Exception;

  final void run(String[] args) throws Exception {
    CommandLine command =
        new CommandLine(this).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    command.parseArgs(args);
    if (help) {
      command.usage(System.out);
    } else {
      submit(StreamExecutionEnvironment.getExecutionEnvironment());
    }
  }
}
