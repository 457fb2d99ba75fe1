package dev.wordmill.job;

import static java.util.Objects.requireNonNull;

import dev.wordmill.job.input.Block;
import dev.wordmill.job.input.BlockReader;
import dev.wordmill.job.input.Slice;
import dev.wordmill.job.input.Splits;
import dev.wordmill.job.input.TextSplit;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** A {@link BlockReader} in the form that Hadoop asks for. */
final class BlockRecordReader extends RecordReader<NullWritable, Block> {
  private @Nullable BlockReader reader;
  private @Nullable Block block;
  private @Nullable TaskAttemptContext task;

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
    task = context;
    Configuration conf = context.getConfiguration();
    JobSettings settings = JobProperties.read(conf);
    Scope scope = Tokenizers.load(conf.getClassLoader()).scope(settings.words());
    List<Slice> slices = ((TextSplit) split).slices();
    for (Slice slice : slices) {
      long bytes = slice.length() / slice.sharers();
      context.getCounter(WordCounter.STORED_BYTES).increment(bytes);
      context
          .getCounter(WordCounter.UNCUT_BYTES)
          .increment(Splits.canCut(slice.file(), settings.input()) ? 0 : bytes);
    }
    reader = new BlockReader(slices, settings.input(), scope, conf);
  }

  @Override
  public boolean nextKeyValue() throws IOException {
    block = requireNonNull(reader).next();
    if (block == null) {
      TaskNotes.record(requireNonNull(task), reader.damage());
    }
    return block != null;
  }

  @Override
  public NullWritable getCurrentKey() {
    return NullWritable.get();
  }

  @Override
  public Block getCurrentValue() {
    return requireNonNull(block);
  }

  @Override
  public float getProgress() {
    return reader == null ? 0 : reader.progress();
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
    }
  }
}
