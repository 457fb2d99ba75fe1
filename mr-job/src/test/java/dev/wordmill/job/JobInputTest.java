package dev.wordmill.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.tokenizers.kit.RandomText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What only a whole job shows of its input. */
class JobInputTest {
  @TempDir Path folder;

  @Test
  void theJobStopsWithTheTasksOwnMessage() throws IOException {
    Path file = Files.write(folder.resolve("a"), new byte[] {'a', (byte) 0xFF});
    assertThatThrownBy(() -> Jobs.count(Jobs.settings("icu", file)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("byte 1:");
  }

  @Test
  void anyLegalNameIsReadAndHiddenOnesOnlyWhenNamed() throws Exception {
    Files.createDirectories(folder.resolve("sub dir/_logs"));
    for (String name :
        List.of(
            "a,b",
            "c:d",
            "[e]",
            "{f}",
            "${g}",
            "h\\i",
            "%41#?",
            "日本語",
            "sub dir/x",
            "_h",
            ".h",
            "sub dir/_logs/y")) {
      Files.writeString(folder.resolve(name), "w");
    }
    Files.createSymbolicLink(folder.resolve("sub dir/up"), folder);
    assertThat(Jobs.count(Jobs.settings("whitespace", folder))).hasToString("{w=9}");
    assertThat(InputFiles.list(List.of(folder.toString()), new Configuration(false)).notes())
        .singleElement()
        .asString()
        .startsWith("skipped 3 names");
    assertThat(
            Jobs.count(
                Jobs.settings(
                    "whitespace",
                    folder.resolve("_h"),
                    folder.resolve("[e]"),
                    folder.resolve("s*/x"))))
        .hasToString("{w=3}");
  }

  @ParameterizedTest
  @EnumSource
  void groupsAreNormalizedAsTheTextIsAndAtLeastComposed(CombinerMode mode) throws Exception {
    Files.writeString(
        folder.resolve("a.csv"),
        "g,text\n\u00e9,elm\ne\u0301,elm\n\u00e9\u200b\u00a0,elm\nﾆｭｰｽ,elm\n");
    Files.writeString(
        Files.createDirectory(folder.resolve("g=e%CC%81")).resolve("b.csv"), "text\nelm\n");
    InputOptions input = InputOptions.DEFAULT.withField("text").withBy("g");
    assertThat(Jobs.count(Jobs.settings("auto", folder).withInput(input).withCombiner(mode)))
        .isEqualTo(Map.of("\u00e9\telm", 4L, "ニュース\telm", 1L));
    assertThat(Jobs.count(Jobs.settings("whitespace", folder).withInput(input).withCombiner(mode)))
        .containsEntry("\u00e9\telm", 3L)
        .containsEntry("ﾆｭｰｽ\telm", 1L);
  }

  @Test
  void groupsThatDifferOnlyInCaseAreNoted() throws Exception {
    Path file = Files.writeString(folder.resolve("a.csv"), "g,text\nen,elm\nde,elm\nEN,elm\n");
    JobSettings job =
        Jobs.settings("whitespace", file)
            .withInput(InputOptions.DEFAULT.withField("text").withBy("g"));
    assertThat(new JobRunner(new Configuration()).count(job, counts -> {}).notes())
        .singleElement()
        .asString()
        .endsWith("counted apart, such as 'EN' and 'en'");
  }

  @Test
  void tasksThatTakeTurnsAtAFileCountEachWordAndFaultOnce() throws Exception {
    String text = RandomText.file(4, 30_000, "\n");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    byte[] packed = bytes.toByteArray();
    Path file = Files.write(folder.resolve("a.gz"), packed);
    Files.write(file, Arrays.copyOf(packed, 5), StandardOpenOption.APPEND);
    Configuration conf = new Configuration();
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, 4);
    JobReport report =
        new JobRunner(conf)
            .count(
                Jobs.settings("whitespace", file).withInput(InputOptions.DEFAULT.withLenient(true)),
                counts ->
                    assertThat(counts.toMap())
                        .isEqualTo(
                            Jobs.tally(
                                Collections.list(new StringTokenizer(text)).stream()
                                    .map(String::valueOf)
                                    .toList())));
    assertThat(report.mapTasks()).isEqualTo(4);
    assertThat(report.counters()).containsEntry("CORRUPT_ARCHIVES", 1L);
  }
}
