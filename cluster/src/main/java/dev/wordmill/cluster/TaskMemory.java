package dev.wordmill.cluster;

import dev.wordmill.storage.Property;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskType;

/**
 * Keeps a task's heap within its container. A site may set the two apart, and YARN then kills the
 * task.
 */
public final class TaskMemory {
  /** The rest is for the JVM itself. It is Hadoop's own default. */
  public static final double HEAP_SHARE = 0.8;

  private TaskMemory() {}

  /** The most heap that a map task's container has room for. */
  public static long mapHeapBytes(Configuration conf) {
    return (long) heapMb(conf instanceof JobConf job ? job : new JobConf(conf), TaskType.MAP) << 20;
  }

  private static int heapMb(JobConf conf, TaskType task) {
    return (int) Math.ceil(HEAP_SHARE * conf.getMemoryRequired(task));
  }

  /** Lowers each -Xmx that is too large, as garbage would fill it whatever the task holds. */
  public static void fit(JobConf conf) {
    fit(conf, TaskType.MAP, JobProperty.MAP_JVM);
    fit(conf, TaskType.REDUCE, JobProperty.REDUCE_JVM);
  }

  private static void fit(JobConf conf, TaskType task, Property options) {
    String all = conf.getTaskJavaOpts(task);
    int most = heapMb(conf, task);
    if (JobConf.parseMaximumHeapSizeMB(all) > most + 1) {
      // Of two such options, the JVM takes the last.
      options.set(
          conf,
          options.get(conf, JobProperty.TASK_JVM.get(conf, ""))
              + (all.contains("-Xms") ? " -Xms" + most + "m" : "")
              + " -Xmx"
              + most
              + "m");
    }
  }
}
