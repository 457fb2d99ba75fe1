package dev.wordmill.cli;

import dev.wordmill.cli.terminal.Terminal;
import picocli.AutoComplete;

/** Prints the shell completion script, for the release archive. */
final class Completion {
  private Completion() {}

  public static void main(String[] args) {
    Terminal terminal = new Terminal(System.in, System.out, System.err);
    terminal.out().print(AutoComplete.bash("wordmill", Main.commandLine(terminal)));
  }
}
