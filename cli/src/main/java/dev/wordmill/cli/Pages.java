package dev.wordmill.cli;

import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shows a page in the terminal, or saves it. */
final class Pages {
  private static final String MARK = "\n<!-- Written by Wordmill, which may replace it. -->\n";

  private Pages() {}

  /** Prints all but the charts, with the findings last, where the eye rests. */
  static void print(Page page) {
    for (Section section : page.sections()) {
      if (section.chart() == null) {
        System.out.println(Table.printable(section.title()));
        if (section.grid() != null) {
          System.out.print(Table.of(section.grid()));
        }
        section.cuts().forEach(line -> System.out.println(Table.of(Section.Cut.grid(line))));
        Table.printLines(section.cuts().isEmpty() ? section.text() : List.of());
        System.out.print(section.cuts().isEmpty() ? "\n" : "");
      }
    }
    Table.printLines(page.findings());
  }

  /** Makes the folder, and fails if {@link #save} would. Call it before the work. */
  static void prepare(Path folder, String name) throws IOException {
    Files.createDirectories(folder);
    OwnFiles.checkEnd(folder.resolve(name + ".md"), MARK);
    OwnFiles.checkEnd(folder.resolve(name + ".html"), MARK);
  }

  /** Writes {@code NAME.html} and {@code NAME.md}, over nothing but earlier pages. */
  static void save(Page page, Path folder, String name) throws IOException {
    prepare(folder, name);
    Files.writeString(folder.resolve(name + ".md"), page.markdown() + MARK);
    System.err.println(
        "The page is " + Files.writeString(folder.resolve(name + ".html"), page.html() + MARK));
  }
}
