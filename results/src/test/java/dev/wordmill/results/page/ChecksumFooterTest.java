package dev.wordmill.results.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.Runs;
import dev.wordmill.results.report.ReportFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksumFooterTest {
  @Test
  void onlyAPageThatNobodyHasEditedIsWordmills(@TempDir Path folder) throws IOException {
    ReportFiles.claim(folder).write(Runs.simulated(new Random(1), "日本語", 3, 0, 4, 1));
    for (String name : List.of("report.md", "report.html")) {
      Path page = folder.resolve(name);
      String text = Files.readString(page);
      assertThat(ChecksumFooter.isIntact(page)).isTrue();
      for (String edited :
          List.of(text + "My notes\n", text + "| a |\n", text.replace("succeeded", "ran"))) {
        assertThat(ChecksumFooter.isIntact(Files.writeString(page, edited))).isFalse();
      }
    }
  }
}
