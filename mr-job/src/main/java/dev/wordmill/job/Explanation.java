package dev.wordmill.job;

import dev.wordmill.job.counts.Count;
import dev.wordmill.job.input.Block;
import dev.wordmill.job.input.InputException;
import dev.wordmill.job.input.InputFile;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.input.Splits;
import dev.wordmill.job.input.TextSplit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.mapreduce.task.MapContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl.DummyReporter;

/**
 * The steps of the job on a small input, recorded from its own reader, mapper, partitioner and
 * reducer. Each file gets mappers of its own, as in the textbook, where the job would pack them.
 */
public record Explanation(List<MapStep> mappers, List<Group> groups) {
  /** More words than this could not be read on a screen. */
  public static final int MAX_WORDS = 10_000;

  /** The pairs that one mapper finds, and those that the combiner mode leaves for the shuffle. */
  public record MapStep(TextSplit split, List<Count> pairs, List<Count> shuffled) {}

  /** The counts that reach a reducer for one word, and their sum. */
  public record Group(int reducer, String word, List<Long> counts, long sum) {}

  /** Runs the steps in this thread. */
  public static Explanation of(Configuration conf, JobSettings settings)
      throws IOException, InterruptedException {
    List<MapStep> mappers = new ArrayList<>();
    List<Count> shuffled = new ArrayList<>();
    int room = MAX_WORDS;
    InputFiles input = InputFiles.list(settings.inputs(), conf);
    input.requireField(settings.input(), conf);
    for (InputFile file : input.files()) {
      InputFiles alone = new InputFiles(List.of(file), 0);
      for (TextSplit split : Splits.plan(alone, settings.input(), settings.splitSize(), 1, conf)) {
        List<Count> pairs = map(conf, settings.withCombiner(CombinerMode.NONE), split, room);
        List<Count> left =
            switch (settings.combiner()) {
              case NONE -> pairs;
              case HADOOP -> reduce(pairs, 1).stream().map(g -> new Count(g.word, g.sum)).toList();
              case IN_MAPPER -> map(conf, settings, split, room);
            };
        room -= pairs.size();
        mappers.add(new MapStep(split, pairs, left));
        shuffled.addAll(left);
      }
    }
    return new Explanation(mappers, reduce(shuffled, Math.max(1, settings.reducers())));
  }

  private static List<Count> map(
      Configuration base, JobSettings settings, TextSplit split, int room)
      throws IOException, InterruptedException {
    Configuration conf = new Configuration(base);
    JobProperties.write(settings, conf);
    Recorder output = new Recorder(new ArrayList<>(), room);
    try (RecordReader<NullWritable, Block> reader = new BlockRecordReader()) {
      var context =
          new WrappedMapper<NullWritable, Block, Text, VLongWritable>()
              .getMapContext(
                  new MapContextImpl<>(
                      conf, new TaskAttemptID(), reader, output, null, new DummyReporter(), split));
      reader.initialize(split, context);
      new WordMapper().run(context);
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

  private static final class Recorder extends RecordWriter<Text, VLongWritable> {
    private final List<Count> pairs;
    private final int room;

    Recorder(List<Count> pairs, int room) {
      this.pairs = pairs;
      this.room = room;
    }

    @Override
    public void write(Text word, VLongWritable count) throws IOException {
      if (pairs.size() == room) {
        throw new InputException(
            "the input has over " + MAX_WORDS + " words, too many to explain; give a few lines");
      }
      pairs.add(new Count(word.toString(), count.get()));
    }

    @Override
    public void close(TaskAttemptContext context) {}
  }
}
