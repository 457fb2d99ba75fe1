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
  /**
   * A companion file such as a CSV cannot hold a comment, so its checksum goes in the Markdown
   * page.
   */
  private static final String COMPANION_CHECKSUM = "\n<!-- Written with ";

  /**
   * Claims {@code NAME.html} and {@code NAME.md}, which replace only pages that nobody has edited.
   */
  public static PageFiles claim(Path folder, String name) throws IOException {
    return new PageFiles(
        OutputFile.claim(folder, name + ".html", ChecksumFooter::isIntact),
        OutputFile.claim(folder, name + ".md", ChecksumFooter::isIntact));
  }

  /** Whether a companion file differs from the checksum that the Markdown page holds for it. */
  public boolean showsEdited(Path other) throws IOException {
    String page = Files.isRegularFile(markdown.path()) ? Files.readString(markdown.path()) : "";
    return page.contains(COMPANION_CHECKSUM)
        && !page.contains(COMPANION_CHECKSUM + ChecksumFooter.checksum(Files.readAllBytes(other)));
  }

  /** Writes both, together with other files that belong to the page. */
  public void write(Page page, Map<OutputFile, String> others) throws IOException {
    Map<OutputFile, byte[]> contents = new LinkedHashMap<>();
    StringBuilder text = new StringBuilder(page.markdown());
    others.forEach((file, content) -> contents.put(file, content.getBytes(UTF_8)));
    contents
        .values()
        .forEach(
            bytes -> text.append(COMPANION_CHECKSUM + ChecksumFooter.checksum(bytes) + " -->"));
    contents.put(markdown, ChecksumFooter.add(text.toString()));
    contents.put(html, ChecksumFooter.add(page.html()));
    OutputFile.writeAll(contents);
  }
}
