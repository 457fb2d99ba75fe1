package dev.wordmill.cli;

/** Tells the user something on standard error. */
final class Notes {
  private Notes() {}

  /** The line may hold file names and users' text. */
  static void print(String line) {
    System.err.println("wordmill: " + Table.printable(line));
  }
}
