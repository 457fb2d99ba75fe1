package dev.wordmill.job.internal.map;

import dev.wordmill.input.InputException;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.split.TextSplit;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.job.internal.handover.TaskNotes;
import dev.wordmill.job.internal.handover.TaskSetup;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.job.internal.timing.PartSampler;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.text.ScriptMix;
import dev.wordmill.tokenizers.TokenizerException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.Mapper;

/** Cuts blocks of text into words, and emits each with 1 or, in {@code in-mapper} mode, its sum. */
public final class WordMapper extends Mapper<NullWritable, Block, Text, VLongWritable> {
  /** The bytes of each block that are looked at for the share of unspaced text. */
  private static final int PROBE = 256;

  @Override
  public void run(Context context) throws IOException, InterruptedException {
    long started = System.nanoTime();
    PartSampler.watch(context, TimePart.START_UP);
    try {
      count(context);
    } catch (InputException | TokenizerException e) {
      TaskNotes.fail(context, e);
      throw e;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (NoClassDefFoundError e) {
      if (String.valueOf(e.getMessage()).startsWith("dev/wordmill/")) {
        String advice =
            "a file is in another format than the names and the files that were opened suggest, so the job was sent without its reader; give -D %s=true (%s is missing)";
        TaskNotes.fail(
            context,
            new InputException(advice.formatted(WordmillProperty.WHOLE_JAR.key(), e.getMessage())));
      }
      throw e;
    }
    context
        .getCounter(WordCounter.MAPPER_MILLIS)
        .increment(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started));
  }

  private static void count(Context context) throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    TaskSetup setup = TaskSetup.of(conf);
    JobSettings settings = setup.settings();
    boolean splitsOnly = !setup.tokenizers().get(settings.words().tokenizer()).segments();
    Emitter emitter = new Emitter(context);
    BlockMapper words = new BlockMapper(settings, setup.tokenizers(), conf, emitter);
    try {
      mapAll(context, words, splitsOnly);
    } catch (TokenizerException e) {
      throw FailureLocator.locate(
          e, (TextSplit) context.getInputSplit(), settings, setup.tokenizers(), conf);
    }
    context.getCounter(WordCounter.TOKENS).increment(emitter.tokens);
  }

  private static void mapAll(Context context, BlockMapper words, boolean splitsOnly)
      throws IOException, InterruptedException {
    long bytes = 0;
    double unspaced = 0;
    PartMarker marker = PartMarker.ofThisThread();
    marker.enter(TimePart.READ);
    while (context.nextKeyValue()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedException("the task was stopped");
      }
      Block block = context.getCurrentValue();
      bytes += block.end();
      if (splitsOnly) {
        ScriptMix probe = new ScriptMix().add(block.bytes(), 0, Math.min(PROBE, block.end()));
        unspaced += block.end() * probe.unspacedShare();
      }
      words.add(block);
    }
    int flushes = words.finish();
    marker.enter(TimePart.SORT); // What is left of the task is its last spill and merge.
    if (flushes > 0) {
      context.getCounter(WordCounter.TABLE_FLUSHES).increment(flushes);
    }
    context.getCounter(WordCounter.TEXT_BYTES).increment(bytes);
    context.getCounter(WordCounter.UNSPACED_BYTES).increment((long) unspaced);
  }

  private static final class Emitter implements BlockMapper.Output {
    private final Context context;
    private final Text word = new Text();
    private final VLongWritable sum = new VLongWritable();
    private final PartMarker marker = PartMarker.ofThisThread();
    private long tokens;

    Emitter(Context context) {
      this.context = context;
    }

    @Override
    public void accept(byte[] utf8, int start, int end) {
      accept(utf8, start, end, 1);
    }

    @Override
    public void accept(byte[] utf8, int start, int end, long count) {
      byte before = marker.enter(TimePart.SORT);
      tokens += count;
      word.set(utf8, start, end - start);
      sum.set(count);
      try {
        context.write(word, sum);
        marker.restore(before);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new UncheckedIOException(new InterruptedIOException("the task was stopped"));
      }
    }
  }
}
