package dev.wordmill.job.internal.shuffle;

import dev.wordmill.cluster.JobProperty;
import org.apache.hadoop.conf.Configuration;

/** Configures a job for the direct shuffle. */
public final class DirectShuffle {
  private DirectShuffle() {}

  /**
   * Mappers that emit {@code sortedRuns} skip the sort buffer, and reducers {@code inProcess} skip
   * the copy.
   */
  public static void use(Configuration conf, boolean sortedRuns, boolean inProcess) {
    if (sortedRuns) {
      JobProperty.COLLECTOR.set(conf, SortedRunCollector.class.getName());
      JobProperty.SORTER.set(conf, PresortedSorter.class.getName());
    }
    if (inProcess) {
      JobProperty.SHUFFLE_PLUGIN.set(conf, LocalShuffle.class.getName());
    }
  }
}
