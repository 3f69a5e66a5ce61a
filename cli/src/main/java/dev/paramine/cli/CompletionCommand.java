package dev.paramine.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code paramine completion}. */
@Command(
    name = "completion",
    description = "Prints the completion script for bash and zsh: source <(paramine completion)")
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec command;

  @Override
  public void run() {
    command
        .commandLine()
        .getOut()
        .print(AutoComplete.bash(command.root().name(), command.root().commandLine()));
  }
}
