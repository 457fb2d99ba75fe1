package dev.wordmill.job.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.Damage;
import dev.wordmill.input.read.DamageNotes;
import dev.wordmill.input.split.Splits;
import dev.wordmill.input.split.TextSplit;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.Count;
import dev.wordmill.job.internal.client.InputNotes;
import dev.wordmill.job.internal.map.BlockMapper;
import dev.wordmill.job.internal.map.FailureLocator;
import dev.wordmill.job.internal.reduce.SumReducer;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;

/**
 * The steps of the job on a small input, recorded from its own reader, mapper, partitioner and
 * reducer. Each file gets mappers of its own, as in the textbook, where the job would pack them.
 *
 * @param notes what the job's summary would say of the input and the word lists
 */
public record Explanation(List<MapStep> mappers, List<Group> groups, List<String> notes) {
  /** More words than this could not be read on a screen. */
  private static final int MAX_WORDS = 10_000;

  /** The pairs that one mapper finds, and those that the combiner mode leaves for the shuffle. */
  public record MapStep(TextSplit split, List<Count> pairs, List<Count> shuffled) {}

  /** The counts that reach a reducer for one word, and their sum. */
  public record Group(int reducer, String word, List<Long> counts, long sum) {}

  /** Runs the steps in this thread. */
  public static Explanation of(Configuration conf, JobSettings settings) throws IOException {
    List<MapStep> mappers = new ArrayList<>();
    List<Count> shuffled = new ArrayList<>();
    List<Damage> readings = new ArrayList<>();
    int room = MAX_WORDS;
    Tokenizers tokenizers = Tokenizers.load(conf.getClassLoader());
    InputFiles input = InputFiles.list(settings.inputs(), settings.input(), conf);
    BlockReader.requireField(input, settings.input(), conf);
    for (InputFile file : input.files()) {
      InputFiles alone = new InputFiles(List.of(file));
      for (TextSplit split :
          Splits.plan(alone, settings.input(), settings.splitSize(), Splits.Tasks.local(1), conf)) {
        List<Count> pairs =
            map(
                conf,
                tokenizers,
                settings.withCombiner(CombinerMode.NONE),
                split,
                room,
                readings::add);
        List<Count> left =
            switch (settings.combiner()) {
              case NONE -> pairs;
              case HADOOP -> reduce(pairs, 1).stream().map(g -> new Count(g.word, g.sum)).toList();
              case IN_MAPPER -> map(conf, tokenizers, settings, split, room, sameAgain -> {});
            };
        room -= pairs.size();
        mappers.add(new MapStep(split, pairs, left));
        shuffled.addAll(left);
      }
    }
    List<String> notes = new ArrayList<>(InputNotes.of(input, settings, tokenizers, conf));
    notes.addAll(DamageNotes.of(readings));
    return new Explanation(mappers, reduce(shuffled, Math.max(1, settings.reducers())), notes);
  }

  private static List<Count> map(
      Configuration conf,
      Tokenizers tokenizers,
      JobSettings settings,
      TextSplit split,
      int room,
      Consumer<Damage> met)
      throws IOException {
    Recorder output = new Recorder(new ArrayList<>(), room);
    BlockMapper words = new BlockMapper(settings, tokenizers, conf, output);
    Scope scope = tokenizers.scope(settings.words());
    try (BlockReader reader = new BlockReader(split.ranges(), settings.input(), scope, conf)) {
      for (Block block = reader.next(); block != null; block = reader.next()) {
        words.add(block);
      }
      words.finish();
      met.accept(reader.damage());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (TokenizerException e) {
      throw FailureLocator.locate(e, split, settings, tokenizers, conf);
    }
    return output.pairs;
  }

  private static List<Group> reduce(List<Count> pairs, int reducers) {
    SortedMap<Text, List<Long>> byWord = new TreeMap<>();
    for (Count pair : pairs) {
      byWord.computeIfAbsent(new Text(pair.word()), word -> new ArrayList<>()).add(pair.count());
    }
    List<Group> groups = new ArrayList<>();
    byWord.forEach(
        (word, counts) ->
            groups.add(
                new Group(
                    new HashPartitioner<Text, Object>().getPartition(word, null, reducers),
                    word.toString(),
                    counts,
                    SumReducer.sum(counts.stream().map(VLongWritable::new).toList()))));
    return groups;
  }

  private record Recorder(List<Count> pairs, int room) implements BlockMapper.Output {
    @Override
    public void accept(byte[] utf8, int start, int end) {
      accept(utf8, start, end, 1);
    }

    @Override
    public void accept(byte[] utf8, int start, int end, long count) {
      if (pairs.size() == room) {
        throw new UncheckedIOException(
            new InputException(
                "the input has over "
                    + MAX_WORDS
                    + " words, too many to explain; give a few lines"));
      }
      pairs.add(new Count(new String(utf8, start, end - start, UTF_8), count));
    }
  }
}
