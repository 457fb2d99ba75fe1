package dev.wordmill.results.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** The two files of a page, claimed before the work that fills it. */
public record PageFiles(OutputFile html, OutputFile markdown) {
  /** A file that has no place for a seal leaves its checksum in the Markdown page. */
  private static final String BESIDE = "\n<!-- Written with ";

  /**
   * Claims {@code NAME.html} and {@code NAME.md}, which replace only pages that nobody has edited.
   */
  public static PageFiles claim(Path folder, String name) throws IOException {
    return new PageFiles(
        OutputFile.claim(folder, name + ".html", Seal::isIntact),
        OutputFile.claim(folder, name + ".md", Seal::isIntact));
  }

  /** Whether a file that was written with the page has changed since, as far as the page tells. */
  public boolean showsEdited(Path other) throws IOException {
    String page = Files.isRegularFile(markdown.path()) ? Files.readString(markdown.path()) : "";
    return page.contains(BESIDE)
        && !page.contains(BESIDE + Seal.checksum(Files.readAllBytes(other)));
  }

  /** Writes both, together with other files that belong to the page. */
  public void write(Page page, Map<OutputFile, String> others) throws IOException {
    Map<OutputFile, byte[]> contents = new LinkedHashMap<>();
    StringBuilder text = new StringBuilder(page.markdown());
    others.forEach((file, content) -> contents.put(file, content.getBytes(UTF_8)));
    contents.values().forEach(bytes -> text.append(BESIDE + Seal.checksum(bytes) + " -->"));
    contents.put(markdown, Seal.add(text.toString()));
    contents.put(html, Seal.add(page.html()));
    OutputFile.writeAll(contents);
  }
}
