package dev.wordmill.job.internal.mapreduce;

import dev.wordmill.input.internal.Property;
import dev.wordmill.input.internal.text.Block;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.counts.CountSink;
import dev.wordmill.job.internal.ByteSize;
import dev.wordmill.job.internal.cluster.Cluster;
import dev.wordmill.job.internal.table.GroupKeys;
import dev.wordmill.job.internal.table.GroupTally;
import dev.wordmill.job.internal.table.WordTally;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordSink;
import java.util.function.IntSupplier;
import org.apache.hadoop.conf.Configuration;

/**
 * What a mapper does, apart from Hadoop: it cuts blocks into words, and emits each with 1 or with
 * its sum.
 */
final class MapSide {
  /** Takes words one by one, or with their sums. */
  interface Output extends WordSink, CountSink {}

  private final boolean grouped;
  private final Scope scope;
  private final Block.Intake intake;
  private final IntSupplier finish;

  MapSide(JobSettings settings, Configuration conf, Output output) {
    grouped = settings.input().isGrouped();
    Tokenizers tokenizers = Tokenizers.load(conf.getClassLoader());
    WordCutter cutter = tokenizers.cutter(settings.words());
    GroupSpelling spelling = new GroupSpelling(settings, tokenizers);
    scope = cutter.scope();
    boolean chunkCache = Property.CHUNK_CACHE.isOn(conf, true);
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
  static long tableBudget(Configuration conf) {
    String size = Property.TABLE_BUDGET.get(conf);
    if (size != null) {
      return ByteSize.parse(size);
    }
    long sortBuffer = Property.SORT_MB.number(conf, 0) << 20;
    return Math.max(1 << 20, (Cluster.of(conf).heapPerTask() - sortBuffer) / 2);
  }

  void add(Block block) {
    block.forEachPart(scope, grouped, intake);
  }

  /** Emits what is left, and returns how often a table was emptied. */
  int finish() {
    return finish.getAsInt();
  }
}
