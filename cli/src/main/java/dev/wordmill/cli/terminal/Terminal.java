package dev.wordmill.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.results.page.Section;
import dev.wordmill.storage.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;

/**
 * The three streams of one run. Results go to {@link #out} and messages to {@link #err}, as UTF-8.
 */
public final class Terminal {
  private final InputStream in;
  private final OutputStream bytes;
  private final PrintStream out;
  private final PrintStream err;

  private final boolean interactive;

  /** A terminal that is not interactive, such as pipes or files. */
  public Terminal(InputStream in, OutputStream out, OutputStream err) {
    this(in, out, err, false);
  }

  /** If it is interactive, {@code err} is a screen, and long work shows a progress bar there. */
  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    this.interactive = interactive;
    this.in = in;
    bytes = new StandardOutput(out);
    this.out = new PrintStream(bytes, true, UTF_8);
    this.err = new PrintStream(err, true, UTF_8);
  }

  public boolean isInteractive() {
    return interactive;
  }

  public InputStream in() {
    return in;
  }

  public PrintStream out() {
    return out;
  }

  /** Standard output for long results. Unlike {@link #out}, it fails at once on a full disk. */
  public OutputStream bytes() {
    return bytes;
  }

  public PrintStream err() {
    return err;
  }

  /** Tells the user something on standard error. The line may hold file names and users' text. */
  public void note(String line) {
    err.println("wordmill: " + Table.printable(line));
  }

  /** Prints lines that may hold users' text. */
  public void printLines(List<String> lines) {
    lines.forEach(line -> out.println(Table.printable(line)));
  }

  /**
   * Prints all of a page but its charts, with the findings last, so that they stay on the screen.
   */
  public void print(Page page) {
    for (Section section : page.sections()) {
      if (section.chart() == null) {
        out.println(Table.printable(section.title()));
        if (section.grid() != null) {
          out.print(Table.of(section.grid()));
        }
        section.cuts().forEach(line -> out.println(Table.of(Section.Cut.grid(line))));
        printLines(section.cuts().isEmpty() ? section.text() : List.of());
        out.print(section.cuts().isEmpty() ? "\n" : "");
      }
    }
    printLines(page.findings());
  }

  /** Writes a page with the files that belong to it, and says where it is. */
  public void save(Page page, PageFiles files, Map<OutputFile, String> others) throws IOException {
    files.write(page, others);
    err.println("The page is " + Table.printable(files.html().path().toString()));
  }
}
