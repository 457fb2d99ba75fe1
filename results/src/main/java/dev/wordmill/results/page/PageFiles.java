package dev.wordmill.results.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.storage.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a page, claimed before the work that fills it. */
public record PageFiles(OutputFile html, OutputFile markdown, Path folder, String name) {
  /**
   * A companion file such as a CSV cannot hold a comment, so its checksum goes in the Markdown
   * page.
   */
  private static final String COMPANION_CHECKSUM = "\n<!-- Written with ";

  /**
   * Claims {@code NAME.html}, {@code NAME.md} and every {@code NAME-chart-N.svg}, which replace
   * only files that nobody has edited.
   */
  public static PageFiles claim(Path folder, String name) throws IOException {
    PageFiles files =
        new PageFiles(
            claimFile(folder, name + ".html"), claimFile(folder, name + ".md"), folder, name);
    for (String chart : files.savedCharts()) {
      claimFile(folder, chart);
    }
    return files;
  }

  private static OutputFile claimFile(Path folder, String file) throws IOException {
    return OutputFile.claim(folder, file, ChecksumFooter::isIntact);
  }

  private List<String> savedCharts() throws IOException {
    if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(file -> file.matches(Pattern.quote(name) + "-chart-[1-9]\\d*\\.svg"))
          .toList();
    }
  }

  /** Whether a companion file differs from the checksum that the Markdown page holds for it. */
  public boolean showsEdited(Path other) throws IOException {
    String page = Files.isRegularFile(markdown.path()) ? Files.readString(markdown.path()) : "";
    return page.contains(COMPANION_CHECKSUM)
        && !page.contains(COMPANION_CHECKSUM + ChecksumFooter.checksum(Files.readAllBytes(other)));
  }

  /** Writes the page with its charts and other files, and removes the charts that it has lost. */
  public void write(Page page, Map<OutputFile, String> others) throws IOException {
    Map<OutputFile, byte[]> contents = new LinkedHashMap<>();
    Map<Chart, String> charts = new LinkedHashMap<>();
    page.charts()
        .forEach(
            chart -> charts.putIfAbsent(chart, name + "-chart-" + (charts.size() + 1) + ".svg"));
    StringBuilder text = new StringBuilder(Markdown.of(page, charts));
    others.forEach((file, content) -> contents.put(file, content.getBytes(UTF_8)));
    contents
        .values()
        .forEach(
            bytes -> text.append(COMPANION_CHECKSUM + ChecksumFooter.checksum(bytes) + " -->"));
    for (Map.Entry<Chart, String> chart : charts.entrySet()) {
      contents.put(claimFile(folder, chart.getValue()), ChecksumFooter.add(chart.getKey().svg()));
    }
    contents.put(markdown, ChecksumFooter.add(text.toString()));
    contents.put(html, ChecksumFooter.add(Html.of(page)));
    OutputFile.writeAll(contents);
    for (String saved : savedCharts()) {
      Path file = folder.resolve(saved);
      if (!charts.containsValue(saved)
          && Files.isRegularFile(file)
          && ChecksumFooter.isIntact(file)) {
        Files.delete(file);
      }
    }
  }
}
