package dev.wordmill.planner;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.JobProperty;
import dev.wordmill.job.JobSettings;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.storage.FileProperty;
import dev.wordmill.storage.Property;
import org.apache.hadoop.conf.Configuration;

/** Finds what a job's options and a site's configuration fix for a plan. */
public final class Tunings {
  private Tunings() {}

  /**
   * A plan chooses slots, containers and slow start by itself, unless the user's own {@code -D}
   * does.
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
