package dev.wordmill.planner;

import dev.wordmill.input.internal.Property;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.internal.cluster.Cluster;
import dev.wordmill.planner.model.Tuning;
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
        (int) Property.LOCAL_MAPS.number(own, 0),
        Math.max(0, Property.MAP_CONTAINER_MB.number(own, 0)) << 20,
        Property.SLOW_START.share(own, 1),
        Property.BLOCK_SIZE.bytes(site, open.blockBytes()),
        Property.CONTAINER_STEP_MB.number(site, open.stepBytes() >> 20) << 20,
        Property.MASTER_MB.number(site, open.masterBytes() >> 20) << 20);
  }
}
