package dev.wordmill.job.internal.map;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.read.Block;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.CountSink;
import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.internal.timing.PartMarker;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.job.table.GroupKeys;
import dev.wordmill.job.table.GroupTally;
import dev.wordmill.job.table.WordTally;
import dev.wordmill.text.ByteSize;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordSink;
import java.util.function.IntSupplier;
import org.apache.hadoop.conf.Configuration;

/**
 * The mapper's work without Hadoop's classes, so that {@code explain} can run it too. It cuts
 * blocks into words, and emits each with 1 or with its sum.
 */
public final class BlockMapper {
  /** Takes words one by one, or with their sums. */
  public interface Output extends WordSink, CountSink {}

  private final boolean grouped;
  private final Scope scope;
  private final PartMarker marker = PartMarker.ofThisThread();
  private final TimePart part;
  private final Block.Intake intake;
  private final IntSupplier finish;

  public BlockMapper(
      JobSettings settings, Tokenizers tokenizers, Configuration conf, Output output) {
    grouped = settings.input().isGrouped();

    WordCutter cutter = tokenizers.cutter(settings.words());
    GroupSpelling spelling = new GroupSpelling(settings, tokenizers);
    scope = cutter.scope();
    // A tally marks its own calls of the tokenizer.
    part = settings.combiner() == CombinerMode.IN_MAPPER ? TimePart.COMBINE : TimePart.TOKENIZE;
    boolean chunkCache = WordmillProperty.CHUNK_CACHE.isOn(conf, true);
    if (settings.combiner() != CombinerMode.IN_MAPPER) {
      GroupKeys keys = new GroupKeys(output);
      intake =
          (group, text, start, end) -> {
            keys.use(spelling.of(group));
            cutter.record(text, start, end, grouped ? keys : output);
          };
      finish = () -> 0;
    } else if (grouped) {
      GroupTally tally = new GroupTally(cutter, tableBudget(conf), chunkCache, output);
      intake = (group, text, start, end) -> tally.add(spelling.of(group), text, start, end);
      finish = tally::flush;
    } else {
      WordTally tally = new WordTally(cutter, tableBudget(conf), chunkCache, output);
      intake = (group, text, start, end) -> tally.add(text, start, end);
      finish = tally::flush;
    }
  }

  /** Half of what this task's heap has left beside Hadoop's sort buffer, unless it is set. */
  public static long tableBudget(Configuration conf) {
    String size = WordmillProperty.TABLE_BUDGET.get(conf);
    if (size != null) {
      return ByteSize.parse(size);
    }
    long sortBuffer = JobProperty.SORT_MB.number(conf, 0) << 20;
    return Math.max(1 << 20, (Cluster.of(conf).heapPerTask() - sortBuffer) / 2);
  }

  public void add(Block block) {
    byte before = marker.enter(part);
    block.forEachPart(scope, grouped, intake);
    marker.restore(before);
  }

  /** Emits what is left, and returns how often a table was emptied. */
  public int finish() {
    byte before = marker.enter(part);
    int runs = finish.getAsInt();
    marker.restore(before);
    return runs;
  }
}
