package dev.wordmill.planner;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.JobSettings;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.storage.FileProperty;
import dev.wordmill.storage.Property;
import org.apache.hadoop.conf.Configuration;

/** Reads a plan's fixed settings from the job's options and the site's configuration. */
public final class Tunings {
  private Tunings() {}

  /**
   * Slots, container size and slow start are fixed only by the user's own {@code -D}, not by the
   * site's files. Otherwise the planner chooses them.
   */
  public static Tuning of(JobSettings job, Cluster cluster) {
    Configuration site = cluster.conf();
    Configuration own = new Configuration(false);
    Property.setAll(own, cluster.address().properties());
    Tuning open = Tuning.OPEN;
    return new Tuning(
        (double) job.splitSize(),
        job.reducers(),
        (int) JobProperty.LOCAL_MAPS.number(own, 0),
        Math.max(0, JobProperty.MAP_CONTAINER_MB.number(own, 0)) << 20,
        JobProperty.SLOW_START.share(own, 1),
        FileProperty.BLOCK_SIZE.bytes(site, open.blockBytes()),
        JobProperty.CONTAINER_STEP_MB.number(site, open.stepBytes() >> 20) << 20,
        JobProperty.MASTER_MB.number(site, open.masterBytes() >> 20) << 20);
  }
}
