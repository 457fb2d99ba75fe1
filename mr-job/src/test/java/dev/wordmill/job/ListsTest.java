package dev.wordmill.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.InputOptions;
import dev.wordmill.job.counts.Count;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.RandomText;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListsTest {
  @TempDir Path folder;

  @Property(seed = "1", tries = 14)
  void eachGroupHasTheCountsOfItsOwnText(
      @ForAll long seed, @ForAll CombinerMode mode, @ForAll boolean icu) throws Exception {
    Random random = new Random(seed);
    String tokenizer = icu ? "icu" : "whitespace";
    WordCutter cutter = Tokenizers.load().cutter(WordRules.of(tokenizer));
    List<String> groups =
        List.of("", "en", "en-GB", "日本語", "a long name of a group, which no key holds inline");
    StringBuilder table = new StringBuilder("g,t\n");
    List<String> keys = new ArrayList<>();
    for (String line : RandomText.lines(seed, 4000)) {
      String text = line.replace('\0', ' ');
      String group =
          random.nextInt(4) == 0
              ? "rare" + random.nextInt(500)
              : groups.get(random.nextInt(groups.size()));
      table.append("\"%s\",\"%s\"\n".formatted(group, text.replace("\"", "\"\"")));
      cutter.words(text).forEach(word -> keys.add(group + "\t" + word));
    }
    Path file = Files.writeString(Files.createTempFile("groups", ".csv"), table);
    try {
      JobSettings job =
          Jobs.settings(tokenizer, file)
              .withInput(InputOptions.DEFAULT.withField("t").withBy("g"))
              .withCombiner(mode)
              .withReducers(1 + random.nextInt(3));
      Map<String, Long> counts =
          Jobs.count(job, "wordmill.table-budget", random.nextBoolean() ? "200KB" : "50MB");
      assertThat(counts).isEqualTo(Jobs.tally(keys));
      assertThat(counts.keySet().stream().map(key -> new Text(key.split("\t")[0])).toList())
          .isSorted();
    } finally {
      Files.delete(file);
    }
  }

  @Test
  void sortingByCountNeedsLittleMemory() throws Exception {
    List<String> words =
        new Random(1).doubles(60_000).mapToObj(x -> "w" + (int) Math.exp(10 * x)).toList();
    JobSettings job =
        Jobs.settings("whitespace", Files.write(folder.resolve("a"), words))
            .withSort(SortOrder.COUNT)
            .withMinCount(2)
            .withReducers(3);
    assertThat(Jobs.count(job, "wordmill.table-budget", "3KB").entrySet())
        .containsExactlyElementsOf(
            Jobs.tally(words).entrySet().stream()
                .filter(entry -> entry.getValue() >= 2)
                .sorted(
                    Map.Entry.<String, Long>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({
    "COUNT, ';', ''",
    "COUNT, ' → ', .gz",
    "COUNT, '', ''",
    "WORD, ' → ', ''",
    "WORD, 0, .gz"
  })
  void theOutputHasItsSeparatorAndCompressionInEitherOrder(
      SortOrder sort, String separator, String suffix) throws Exception {
    Configuration conf = new Configuration();
    conf.set(TextOutputFormat.SEPARATOR, separator);
    conf.setBoolean(TextOutputFormat.COMPRESS, !suffix.isEmpty());
    conf.set(TextOutputFormat.COMPRESS_CODEC, GzipCodec.class.getName());
    Path text = Files.writeString(folder.resolve("a"), "x" + " y".repeat(10));
    new JobRunner(conf)
        .writeTo(Jobs.settings("whitespace", text).withSort(sort), folder + "/out", false, c -> {});
    try (InputStream part = Files.newInputStream(folder.resolve("out/part-r-00000" + suffix))) {
      assertThat(suffix.isEmpty() ? part : new GZIPInputStream(part))
          .asString(UTF_8)
          .isEqualTo(
              (sort == SortOrder.COUNT ? "y|10\nx|1\n" : "x|1\ny|10\n").replace("|", separator));
    }
  }

  @Test
  void totalsHoldTheRareWordsToo() throws Exception {
    Path a = Files.writeString(folder.resolve("a"), "x y y z z z");
    Path b = Files.writeString(folder.resolve("b"), "x x q");
    JobSettings job =
        Jobs.settings("whitespace", b, a)
            .withInput(InputOptions.DEFAULT.withByFile(true))
            .withCombiner(CombinerMode.HADOOP)
            .withMinCount(2)
            .withSort(SortOrder.COUNT)
            .withReducers(2);
    List<Count> top = new ArrayList<>();
    JobReport report =
        new JobRunner(new Configuration())
            .writeTo(job, folder + "/out", false, counts -> counts.topOfEachGroup(1, top::add));
    assertThat(folder.resolve("out/part-r-00000"))
        .hasContent("%1$s\tz\t3\n%1$s\ty\t2\n%2$s\tx\t2\n".formatted(a, b));
    assertThat(top).containsExactly(new Count(a + "\tz", 3), new Count(b + "\tx", 2));
    assertThat(report.groups())
        .containsExactly(
            new JobReport.Group(a.toString(), 6, 3), new JobReport.Group(b.toString(), 3, 2));
    assertThat(report.notes()).singleElement().asString().endsWith("left out of the list: 2");
  }

  @Test
  void aFileThatIsReachedTwiceCountsOnceUnlessItIsNamedTwice() throws Exception {
    Path file =
        Files.writeString(Files.createDirectories(folder.resolve("in/deep")).resolve("a"), "w");
    Path link = Files.createSymbolicLink(folder.resolve("in/link"), file);
    assertThat(
            Jobs.count(
                Jobs.settings(
                    "whitespace", folder.resolve("in"), folder.resolve("in/deep"), link, file)))
        .isEqualTo(Map.of("w", 1L));
    assertThat(Jobs.count(Jobs.settings("whitespace", file, file))).isEqualTo(Map.of("w", 2L));
  }
}
