package dev.wordmill.results.report;

import dev.wordmill.results.Results;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.storage.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The three reports of a run: {@code report.html}, {@code report.md} and {@code results.csv}. */
public record ReportFiles(PageFiles pages, OutputFile samples) {
  public static ReportFiles claim(Path folder) throws IOException {
    PageFiles pages = PageFiles.claim(folder, "report");
    return new ReportFiles(
        pages,
        OutputFile.claim(
            folder, "results.csv", file -> Csv.isOwn(file) && !pages.showsEdited(file)));
  }

  /** Writes them, and returns the page. */
  public Page write(Results run) throws IOException {
    Page page = Report.page(run);
    pages.write(page, Map.of(samples, Csv.of(run)));
    return page;
  }
}
