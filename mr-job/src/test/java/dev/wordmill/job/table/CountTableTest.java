package dev.wordmill.job.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.kit.RandomText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.hadoop.io.Text;

class CountTableTest {
  @Property(seed = "1", tries = 150)
  void sumsAsAMapDoesInSortedRunsUnderAnyBudget(
      @ForAll long seed, @ForAll @IntRange(max = 22) int budgetBits) {
    Random random = new Random(seed);
    Map<Text, Long> expected = new HashMap<>();
    Map<Text, Long> actual = new HashMap<>();
    Consumer<CountTable> drain =
        table -> {
          List<Text> run = new ArrayList<>();
          table.drainInOrder(
              (utf8, start, end, count) -> {
                run.add(new Text(Arrays.copyOfRange(utf8, start, end)));
                actual.merge(run.get(run.size() - 1), count, Long::sum);
              });
          assertThat(run).isSorted().doesNotHaveDuplicates();
        };
    CountTable table = new CountTable(1L << budgetBits, drain);
    for (int i = random.nextInt(budgetBits > 15 ? 12_000 : 500); i >= 0; i--) {
      // Shared starts and NULs, on both sides of the inline limit.
      String word =
          "x".repeat(random.nextInt(28))
              + RandomText.line(random, 2)
              + "\0".repeat(random.nextInt(3));
      byte[] utf8 = (word + " ".repeat(random.nextInt(30))).getBytes(UTF_8);
      long count = random.nextLong(1, 2L << random.nextInt(40));
      expected.merge(new Text(word), count, Long::sum);
      table.accept(utf8, 0, word.getBytes(UTF_8).length, count);
    }
    drain.accept(table);
    assertThat(actual).isEqualTo(expected);
  }

  @Property(seed = "1", tries = 20)
  void sumsSkewedWordsExactlyAsTheyContendForSlots(@ForAll long seed, @ForAll boolean tight) {
    Random random = new Random(seed);
    Map<String, Long> expected = new HashMap<>();
    Map<String, Long> actual = new HashMap<>();
    Consumer<CountTable> drain = drainTo(actual);
    CountTable table = new CountTable(tight ? 1 << 18 : 1 << 24, drain);
    for (int i = 0; i < 100_000; i++) {
      String word = "w" + (int) Math.pow(20_000, random.nextDouble());
      long count = 1 + random.nextInt(40);
      expected.merge(word, count, Long::sum);
      table.accept(
          (word + " ".repeat(random.nextInt(30))).getBytes(UTF_8), 0, word.length(), count);
    }
    drain.accept(table);
    assertThat(actual).isEqualTo(expected);
  }

  @Property(seed = "1", tries = 60)
  void countsTheChunksThatStringTokenizerFindsInAnyPartOfAnArray(
      @ForAll long seed, @ForAll boolean tight) {
    Random random = new Random(seed);
    Map<String, Long> expected = new HashMap<>();
    Map<String, Long> actual = new HashMap<>();
    Consumer<CountTable> drain = drainTo(actual);
    CountTable table = new CountTable(tight ? 1 << 14 : 1 << 24, drain);
    // Short words that differ only in their NULs or their length must not share a slot.
    List<String> parts =
        List.of("a", "\0", "é", "語", "abcdefg", " ", " ", "\n", "\t\r", "\f", "\13");
    for (int block = 0; block < 8; block++) {
      StringBuilder text = new StringBuilder();
      for (int i = random.nextInt(1 << random.nextInt(15)); i > 0; i--) {
        text.append(
            parts.get(random.nextInt(parts.size())).repeat(random.nextInt(2000) == 0 ? 5000 : 1));
      }
      Collections.list(new StringTokenizer(text.toString()))
          .forEach(word -> expected.merge((String) word, 1L, Long::sum));
      int before = random.nextInt(9);
      int after = random.nextInt(3) * random.nextInt(40);
      byte[] utf8 = ("x".repeat(before) + text + "y".repeat(after)).getBytes(UTF_8);
      table.addChunks(utf8, before, utf8.length - after);
    }
    drain.accept(table);
    assertThat(actual).isEqualTo(expected);
  }

  /** This budget allows several lanes, and has no room for all the words. */
  @Example
  void wordsThatWaitInLanesAreSummedThoughTheTableFillsMeanwhile() {
    int distinct = 3_000_000;
    long[] sums = new long[distinct];
    AtomicInteger drains = new AtomicInteger();
    Consumer<CountTable> drain =
        table -> {
          drains.incrementAndGet();
          table.drain(
              (utf8, start, end, count) ->
                  sums[Integer.parseInt(new String(utf8, start, end - start, UTF_8))] += count);
        };
    CountTable table = new CountTable(160 << 20, drain);
    for (int i = 0; i < distinct; i++) {
      for (int word : new int[] {i, i / 2}) {
        byte[] utf8 = Integer.toString(word).getBytes(UTF_8);
        table.accept(utf8, 0, utf8.length, word + 1L);
      }
    }
    assertThat(drains).hasPositiveValue();
    drain.accept(table);
    assertThat(
            IntStream.range(0, distinct)
                .filter(word -> sums[word] != (word + 1L) * (word < distinct / 2 ? 3 : 1))
                .limit(5))
        .isEmpty();
  }

  private static Consumer<CountTable> drainTo(Map<String, Long> sums) {
    return table ->
        table.drain(
            (utf8, start, end, count) ->
                sums.merge(new String(utf8, start, end - start, UTF_8), count, Long::sum));
  }
}
