package dev.wordmill.results.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.results.CpuProfile;
import dev.wordmill.results.Results;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.PageFiles;
import dev.wordmill.storage.OutputFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The reports of a run: {@code report.html}, {@code report.md} with its charts, and {@code
 * results.csv}.
 */
public record ReportFiles(PageFiles pages, OutputFile samples) {
  public static ReportFiles claim(Path folder) throws IOException {
    PageFiles pages = PageFiles.claim(folder, "report");
    return new ReportFiles(
        pages,
        OutputFile.claim(
            folder, "results.csv", file -> Csv.isOwn(file) && !pages.showsEdited(file)));
  }

  /** Writes them beside the run's results, and returns the page. */
  public Page write(Results run) throws IOException {
    return write(run, pages.folder());
  }

  /** Writes them for a run whose results and flame graphs are in {@code runFolder}. */
  public Page write(Results run, Path runFolder) throws IOException {
    Page page = Report.page(run, flameGraphs(run, runFolder));
    pages.write(page, Map.of(samples, Csv.of(run)));
    return page;
  }

  /** The address from the report of each flame graph that is there. */
  private Map<String, String> flameGraphs(Results run, Path runFolder) throws IOException {
    Map<String, String> addresses = new HashMap<>();
    for (CpuProfile profile : run.profiles()) {
      Path file = real(runFolder).resolve(CpuProfile.FOLDER).resolve(profile.flameGraph());
      if (Files.isRegularFile(file)) {
        StringJoiner address = new StringJoiner("/");
        for (Path name : real(pages.folder()).relativize(file)) {
          address.add(URLEncoder.encode(name.toString(), UTF_8).replace("+", "%20"));
        }
        addresses.put(profile.flameGraph(), address.toString());
      }
    }
    return addresses;
  }

  /** Unlike {@link Path#toRealPath}, this takes a folder that is yet to be made. */
  private static Path real(Path folder) throws IOException {
    return folder.toFile().getCanonicalFile().toPath();
  }
}
