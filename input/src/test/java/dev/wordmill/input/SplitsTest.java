package dev.wordmill.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.files.Placement;
import dev.wordmill.input.files.Placement.Host;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.input.split.Splits;
import dev.wordmill.input.split.TextSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitsTest {
  private static final long BLOCK = 128 << 20;

  /** Ten hosts to a rack. */
  private static InputFile file(String name, long length, int nodes, int replicas, Random random) {
    List<List<Host>> blocks = new ArrayList<>();
    for (long at = 0; at < length; at += BLOCK) {
      blocks.add(
          random
              .ints(0, nodes)
              .distinct()
              .limit(replicas)
              .mapToObj(n -> new Host("worker-" + n + ".rack.cluster.example", "/r" + n / 10))
              .toList());
    }
    return new InputFile(
        new InputFile(new Path("hdfs://nn/" + name), 0).id(),
        length,
        null,
        new Placement(BLOCK, blocks));
  }

  private static List<InputFile> files(
      int count, String suffix, long length, int nodes, int replicas) {
    Random random = new Random(1);
    return IntStream.range(0, count)
        .mapToObj(i -> file(i + suffix, length, nodes, replicas, random))
        .toList();
  }

  private static List<TextSplit> plan(List<InputFile> files, long size, Configuration conf)
      throws IOException {
    return Splits.plan(
        new InputFiles(files), InputOptions.DEFAULT, size, new Splits.Tasks(0, true), conf);
  }

  /** The share of the bytes whose block is in the same place as the first host of their split. */
  private static double share(List<TextSplit> splits, Function<String, String> place) {
    double near = 0;
    for (TextSplit split : splits) {
      String here = place.apply(split.getLocations()[0]);
      for (FileRange range : split.ranges()) {
        for (long at = range.start(); at < range.end(); at += BLOCK) {
          boolean held =
              range.file().placement().at(at).stream()
                  .anyMatch(host -> place.apply(host.name()).equals(here));
          near += held ? Math.min(BLOCK, range.end() - at) : 0;
        }
      }
    }
    return near / splits.stream().mapToLong(TextSplit::getLength).sum();
  }

  @Test
  void smallFilesArePackedByNode() throws IOException {
    List<TextSplit> splits = plan(files(200, ".txt", 1 << 20, 3, 1), 0, Inputs.CONF);
    assertThat(splits).hasSize(3);
    assertThat(share(splits, host -> host)).isEqualTo(1);
  }

  @Test
  void tooLittleForANodeIsPackedByRack() throws IOException {
    List<TextSplit> splits = plan(files(1000, ".txt", 1000, 100, 1), 0, Inputs.CONF);
    assertThat(splits).hasSize(10);
    assertThat(share(splits, host -> String.valueOf(Integer.parseInt(host.split("[-.]")[1]) / 10)))
        .isEqualTo(1);
  }

  @Test
  void fortyTerabytesFitTheJobsIndexAndStayOnTheirNodes() throws IOException {
    List<InputFile> files = files(400, ".txt", 100_000_000_000L, 200, 3);
    List<TextSplit> splits = plan(files, 0, Inputs.CONF);
    assertThat(splits.size()).isBetween(5000, 20_000);
    assertThat(share(splits, host -> host)).isGreaterThan(0.99);
    assertThatThrownBy(() -> plan(files, BLOCK, Inputs.CONF))
        .hasMessageContaining("metainfo.maxsize allows; give a larger --split-size");
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.job.max.map, 50, 50",
    "mapreduce.job.max.map, 2, 2",
    "mapreduce.job.split.metainfo.maxsize, 5000, 100"
  })
  void aSitesLimitsMakeSplitsLargerEvenOfFilesThatCannotBeSplit(String key, String value, int most)
      throws IOException {
    Configuration conf = new Configuration(false);
    conf.set(key, value);
    List<TextSplit> splits = plan(files(1000, ".gz", BLOCK, 10, 3), 0, conf);
    assertThat(splits.size()).isBetween(1, most);
    assertThat(splits.stream().mapToLong(TextSplit::getLength).sum()).isEqualTo(1000 * BLOCK);
  }

  @Property(seed = "1", tries = 200)
  void everyByteIsInExactlyOneSplit(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<InputFile> files = new ArrayList<>();
    for (int i = random.nextInt(40); i >= 0; i--) {
      files.add(
          file(
              i + (random.nextInt(4) == 0 ? ".gz" : ".txt"),
              1 + random.nextLong(1L << random.nextInt(32)),
              25,
              random.nextInt(4),
              random));
    }
    List<TextSplit> splits =
        plan(files, random.nextBoolean() ? 0 : random.nextLong(BLOCK / 4, 8 * BLOCK), Inputs.CONF);
    for (InputFile file : files) {
      List<FileRange> ranges =
          splits.stream()
              .flatMap(split -> split.ranges().stream())
              .filter(range -> range.file() == file)
              .sorted(Comparator.comparingLong(FileRange::start))
              .toList();
      long end = 0;
      for (FileRange range : ranges) {
        assertThat(range.start()).isEqualTo(end);
        end = range.end();
      }
      assertThat(end).isEqualTo(file.length());
      assertThat(ranges.size() == 1 || file.name().endsWith(".txt")).isTrue();
    }
  }
}
