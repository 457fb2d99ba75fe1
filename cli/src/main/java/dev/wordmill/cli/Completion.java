package dev.wordmill.cli;

import picocli.AutoComplete;

/** Prints the shell completion script, for the release archive. */
final class Completion {
  private Completion() {}

  public static void main(String[] args) {
    System.out.print(AutoComplete.bash("wordmill", Main.commandLine()));
  }
}
