package dev.wordmill.job.internal.client;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.split.Splits;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.internal.map.BlockInputFormat;
import dev.wordmill.job.internal.map.BlockMapper;
import dev.wordmill.job.internal.map.WordMapper;
import dev.wordmill.job.internal.reduce.CountOutputFormat;
import dev.wordmill.job.internal.reduce.SumReducer;
import dev.wordmill.job.internal.shuffle.DirectShuffle;
import dev.wordmill.job.internal.shuffle.WordComparator;
import dev.wordmill.storage.FileProperty;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;

/** The one job. Every tokenizer, combiner mode and cluster runs this. */
public final class WordCountJob extends Job {

  private final List<InputSplit> splits;
  private final ShuffleMode shuffle;

  /** Sets the job up, ready to submit, for a cluster that is prepared for it. */
  @SuppressWarnings("deprecation") // A subclass has no other constructor to call.
  public WordCountJob(
      Cluster cluster, JobSettings settings, Tokenizers tokenizers, InputFiles input, Path output)
      throws IOException {
    super(cluster.conf(), JobProperty.JOB_NAME.get(cluster.conf(), "wordmill"));
    BlockMapper.tableBudget(conf); // Refuses a bad size here, not in each task.
    splits =
        List.copyOf(
            Splits.plan(
                input,
                settings.input(),
                settings.splitSize(),
                new Splits.Tasks(cluster.slots(), isQuick(settings, tokenizers)),
                conf));
    TokenCache.obtainTokensForNamenodes(
        getCredentials(),
        input.onePerFileSystem().stream().map(InputFile::path).toArray(Path[]::new),
        conf);
    setInputFormatClass(BlockInputFormat.class);
    setMapperClass(WordMapper.class);
    if (settings.combiner() == CombinerMode.HADOOP) {
      setCombinerClass(SumReducer.class);
    }
    shuffle =
        requireNonNullElse(
            settings.shuffle(), ShuffleMode.usual(settings.combiner(), cluster.inProcess()));
    if (shuffle == ShuffleMode.DIRECT) {
      DirectShuffle.use(conf, settings.combiner() == CombinerMode.IN_MAPPER, cluster.inProcess());
    }
    setSortComparatorClass(WordComparator.class);
    setReducerClass(SumReducer.class);
    setNumReduceTasks(
        settings.reducers() > 0 ? settings.reducers() : Math.max(1, getNumReduceTasks()));

    setOutputKeyClass(Text.class);
    setOutputValueClass(VLongWritable.class);
    setOutputFormatClass(CountOutputFormat.class);
    JobProperty.MARK_SUCCESS.set(conf, true);
    if (FileProperty.S3_MAGIC.isOn(conf, true)) {
      FileProperty.S3_COMMITTER.offer(conf, "magic"); // Its default commits by renaming.
    }
    FileProperty.S3_UNIQUE_NAMES.offer(conf, false);
    FileOutputFormat.setOutputPath(this, output);
    if (!output.equals(FileOutputFormat.getOutputPath(this))) {
      throw new IOException(
          "Hadoop takes the ${...} in " + output + " for a variable; name another folder");
    }
  }

  /** Whether the mappers sum, and cut each distinct chunk only once. */
  private static boolean isQuick(JobSettings settings, Tokenizers tokenizers) {
    return settings.combiner() == CombinerMode.IN_MAPPER
        && tokenizers.scope(settings.words()) == Scope.CHUNK;
  }

  ShuffleMode shuffle() {
    return shuffle;
  }

  /** The splits of the input as it was listed, which a second listing might not find again. */
  public List<InputSplit> splits() {
    return splits;
  }
}
