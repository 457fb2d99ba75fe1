package dev.wordmill.job.counts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"de\tein\t1\n", "de\tein\t1\nen\tone\t1\n"})
  void aReadersFailureIsUnwrappedInEveryGroup(String lines) throws IOException {
    Files.writeString(folder.resolve("part-r-00000"), lines);
    Counts counts = new Counts(Locations.of(folder), new Configuration());
    IOException full = new IOException("the disk is full");
    assertThatThrownBy(
            () ->
                counts.topOfEachGroup(
                    1,
                    count -> {
                      throw new UncheckedIOException(full);
                    }))
        .isSameAs(full);
  }

  @ParameterizedTest
  @CsvSource({"0, 3KB", "7, 3KB", "500, 3KB", "99999999, 3KB", "500, 1GB", "99999999, 1GB"})
  void theTopWordsAreTheSameInMemoryAndOnDisk(int n, String budget) throws IOException {
    Random random = new Random(1);
    List<Count> all = new ArrayList<>();
    List<Count> ofEachGroup = new ArrayList<>();
    for (Map.Entry<String, Integer> group :
        new TreeMap<>(Map.of("", 900, "de", 3, "en", 700)).entrySet()) {
      List<Count> words =
          IntStream.range(0, group.getValue())
              .mapToObj(i -> group.getKey() + "\t" + i + "語".repeat(i % 12))
              .sorted()
              .map(word -> new Count(word, 1 + random.nextInt(1 << random.nextInt(12))))
              .toList();
      all.addAll(words);
      ofEachGroup.addAll(top(n, words));
    }
    Files.write(
        folder.resolve("part-r-00000"),
        all.stream().map(count -> count.word() + "\t" + count.count()).toList());
    Configuration conf = new Configuration();
    WordmillProperty.TABLE_BUDGET.set(conf, budget);
    Counts counts = new Counts(Locations.of(folder), conf);

    assertThat(counts.top(n)).isEqualTo(top(n, all));
    List<Count> passed = new ArrayList<>();
    counts.topOfEachGroup(n, passed::add);
    assertThat(passed).isEqualTo(ofEachGroup);
  }

  private static List<Count> top(int n, List<Count> byWord) {
    return byWord.stream()
        .sorted(Comparator.comparingLong(Count::count).reversed())
        .limit(n)
        .toList();
  }
}
