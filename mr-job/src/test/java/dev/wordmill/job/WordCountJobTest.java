package dev.wordmill.job;

import static dev.wordmill.job.Jobs.count;
import static dev.wordmill.job.Jobs.settings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.split.Splits;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.job.run.JobFailedException;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.text.ByteSize;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.kit.RandomText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordCountJobTest {
  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "in", ".txt"), text);
  }

  @Test
  void countsTheTextbookExamplesInByteOrder() throws Exception {
    assertThat(count(settings("icu", file("I have a pen\nI have an apple"))))
        .hasToString("{I=2, a=1, an=1, apple=1, have=2, pen=1}");
    assertThat(
            count(
                settings(
                    "whitespace",
                    file("Hello World Bye World"),
                    file("Hello Hadoop Goodbye Hadoop"))))
        .hasToString("{Bye=1, Goodbye=1, Hadoop=2, Hello=2, World=2}");
    assertThat(count(settings("icu", file("你好世界再见世界"), file("你好hadoop再见hadoop"))))
        .hasToString("{hadoop=2, 世界=2, 你好=2, 再见=2}");
  }

  @ParameterizedTest
  @CsvSource({
    "icu, NONE, 3, 2, 1MB, 2", "icu, HADOOP, 7, 1, 1MB, 2", "icu, IN_MAPPER, 2, 3, 1, 1",
    "whitespace, IN_MAPPER, 0, 1, 2KB, 3000", "icu, IN_MAPPER, 9000, 3, 100MB, 3000",
        "auto, IN_MAPPER, 5000, 2, 50KB, 900",
    "regex, HADOOP, 0, 4, 1MB, 3000", "string-tokenizer, NONE, 20000, 1, 1MB, 3000"
  })
  void modeSplitsReducersAndBudgetChangeNothing(
      String tokenizer, CombinerMode mode, long split, int reducers, String budget, int lines)
      throws Exception {
    String text = RandomText.file(lines, lines, "\n");
    JobSettings job =
        settings(tokenizer, file(text))
            .withCombiner(mode)
            .withSplitSize(split)
            .withReducers(reducers);
    Map<String, Long> counts = count(job, WordmillProperty.TABLE_BUDGET.key(), budget);
    assertThat(counts).isEqualTo(Jobs.tally(Tokenizers.load().cutter(job.words()).words(text)));
    assertThat(counts.keySet().stream().map(Text::new).toList()).isSorted();
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, DIRECT, true",
    "HADOOP, DIRECT, true",
    "IN_MAPPER, HADOOP, true",
    "IN_MAPPER, HADOOP, false",
    "IN_MAPPER, DIRECT, false"
  })
  void theShuffleAndTheChunkCacheChangeNothing(CombinerMode mode, ShuffleMode shuffle, String cache)
      throws Exception {
    String text = RandomText.file(3, 3000, "\n");
    JobSettings job =
        settings("icu", file(text))
            .withCombiner(mode)
            .withShuffle(shuffle)
            .withSplitSize(20_000)
            .withReducers(2);
    assertThat(
            count(
                job,
                WordmillProperty.CHUNK_CACHE.key(),
                cache,
                WordmillProperty.TABLE_BUDGET.key(),
                "50KB"))
        .isEqualTo(Jobs.tally(Tokenizers.load().cutter(job.words()).words(text)));
  }

  @Test
  void onlyTheDirectShuffleReplacesASitesCollector() throws Exception {
    JobSettings job = settings("whitespace", file("a"));
    String key = JobProperty.COLLECTOR.key();
    assertThat(count(job, key, "site.Missing")).hasToString("{a=1}");
    assertThatThrownBy(() -> count(job.withShuffle(ShuffleMode.HADOOP), key, "site.Missing"))
        .isInstanceOf(JobFailedException.class);
  }

  @Test
  void compressedMapOutputAndOutputAreRead() throws Exception {
    assertThat(
            count(
                settings("whitespace", file("b a b")),
                "mapreduce.map.output.compress",
                "true",
                "mapreduce.output.fileoutputformat.compress",
                "true"))
        .hasToString("{a=1, b=2}");
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.output.basename, other",
    "mapreduce.output.textoutputformat.separator, ;",
    "fs.permissions.umask-mode, 777"
  })
  void aPropertyOfTheOutputLosesNoWord(String key, String value) throws Exception {
    assertThat(count(settings("whitespace", file("b a b")), key, value)).hasToString("{a=1, b=2}");
  }

  @Test
  void noInputGivesNoWords() throws Exception {
    assertThat(count(settings("icu", file("")))).isEmpty();
  }

  @Test
  void noneAndHadoopEmitAPairForEveryWord() throws Exception {
    JobSettings job = settings("whitespace", file("a ".repeat(500)));
    for (CombinerMode mode : CombinerMode.values()) {
      JobReport report =
          new JobRunner(new Configuration()).count(job.withCombiner(mode), counts -> {});
      assertThat(report.mapOutputRecords()).isEqualTo(mode == CombinerMode.IN_MAPPER ? 1 : 500);
      assertThat(report.counters().get("REDUCE_INPUT_RECORDS"))
          .isEqualTo(mode == CombinerMode.NONE ? 500 : 1);
    }
  }

  @Test
  void aFileMayLackTheFieldIfAnotherHasIt() throws Exception {
    Files.writeString(folder.resolve("a.jsonl"), "{\"ok\": 1}");
    Files.writeString(folder.resolve("b.jsonl"), "{\"error\": \"disk full\"}");
    assertThat(count(settings("icu", folder).withInput(InputOptions.DEFAULT.withField("error"))))
        .hasToString("{disk=1, full=1}");
  }

  @ParameterizedTest
  @CsvSource({"64MB, 64000000", "64MiB, 67108864", "10 tb, 10000000000000", "1.5k, 1500", "7, 7"})
  void sizesAreReadAsPeopleWriteThem(String text, long bytes) {
    assertThat(ByteSize.parse(text)).isEqualTo(bytes);
  }

  @ParameterizedTest
  @Timeout(60)
  @CsvSource({
    "mapreduce.fileoutputcommitter.algorithm.version, 3, algorithm version",
    "wordmill.table-budget, lots, not a size"
  })
  void aBadPropertyIsRefusedBeforeTheJobRuns(String key, String value, String message) {
    assertThatThrownBy(() -> count(settings("icu", file("a")), key, value))
        .hasMessageContaining(message);
  }

  @Test
  void smallFilesCountTowardTheLimitOnTasks() {
    InputFile file = new InputFile(new org.apache.hadoop.fs.Path("file:/a"), 1000);
    InputFiles files = new InputFiles(Collections.nCopies(20_000, file));
    assertThatThrownBy(
            () ->
                Splits.plan(
                    files, InputOptions.DEFAULT, 1000, Splits.Tasks.local(2), new Configuration()))
        .hasMessageContaining("over 10000 map tasks");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 17, 64})
  void manySlotsGiveTheSameSumsAndCounters(int slots) throws Exception {
    String text = RandomText.file(5, 3000, "\n");
    JobSettings job =
        settings("whitespace", file(text)).withSplitSize(text.getBytes(UTF_8).length / slots + 1);
    Configuration conf = new Configuration();
    JobProperty.LOCAL_MAPS.set(conf, slots);
    Map<String, Long> expected = Jobs.tally(Tokenizers.load().cutter(job.words()).words(text));
    JobReport report =
        new JobRunner(conf).count(job, counts -> assertThat(counts.toMap()).isEqualTo(expected));
    assertThat(report.mapTasks()).isEqualTo(slots);
    assertThat(report.counters()).containsEntry("REDUCE_INPUT_RECORDS", report.mapOutputRecords());
  }
}
