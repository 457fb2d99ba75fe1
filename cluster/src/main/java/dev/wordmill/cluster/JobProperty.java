package dev.wordmill.cluster;

import dev.wordmill.storage.Property;

/** Hadoop's properties of MapReduce jobs and of YARN. */
public final class JobProperty {
  public static final Property FRAMEWORK = new Property("mapreduce.framework.name");
  public static final Property JOB_NAME = new Property("mapreduce.job.name");
  public static final Property JOB_JAR = new Property("mapreduce.job.jar");
  public static final Property JOB_FOLDER = new Property("mapreduce.job.dir");
  public static final Property MAPS = new Property("mapreduce.job.maps");
  public static final Property LOCAL_MAPS = new Property("mapreduce.local.map.tasks.maximum");
  public static final Property LOCAL_REDUCES = new Property("mapreduce.local.reduce.tasks.maximum");
  public static final Property LOCAL_FOLDER = new Property("mapreduce.cluster.local.dir");
  public static final Property STAGING_FOLDER =
      new Property("mapreduce.jobtracker.staging.root.dir");
  public static final Property TEMPORARY_FOLDER = new Property("hadoop.tmp.dir");
  public static final Property SLOW_START =
      new Property("mapreduce.job.reduce.slowstart.completedmaps");
  public static final Property OWN_CLASS_LOADER = new Property("mapreduce.job.classloader");
  public static final Property TASK_JVM = new Property("mapred.child.java.opts");
  public static final Property MAP_JVM = new Property("mapreduce.map.java.opts");
  public static final Property REDUCE_JVM = new Property("mapreduce.reduce.java.opts");
  public static final Property SORT_MB = new Property("mapreduce.task.io.sort.mb");
  public static final Property SORT_FACTOR = new Property("mapreduce.task.io.sort.factor");
  public static final Property SORTER = new Property("map.sort.class");
  public static final Property COLLECTOR = new Property("mapreduce.job.map.output.collector.class");
  public static final Property SHUFFLE_PLUGIN =
      new Property("mapreduce.job.reduce.shuffle.consumer.plugin.class");
  public static final Property COMPRESS_MAP_OUTPUT = new Property("mapreduce.map.output.compress");
  public static final Property ENCRYPT_MAP_OUTPUT =
      new Property("mapreduce.job.encrypted-intermediate-data");
  public static final Property REDUCE_MEMORY = new Property("mapreduce.reduce.memory.totalbytes");
  public static final Property REDUCE_INPUT_SHARE =
      new Property("mapreduce.reduce.input.buffer.percent");
  public static final Property MAP_CONTAINER_MB = new Property("mapreduce.map.memory.mb");
  public static final Property REDUCE_CONTAINER_MB = new Property("mapreduce.reduce.memory.mb");
  public static final Property MAP_VCORES = new Property("mapreduce.map.cpu.vcores");
  public static final Property REDUCE_VCORES = new Property("mapreduce.reduce.cpu.vcores");
  public static final Property MAP_SPECULATION = new Property("mapreduce.map.speculative");
  public static final Property REDUCE_SPECULATION = new Property("mapreduce.reduce.speculative");
  public static final Property PROGRESS_INTERVAL =
      new Property("mapreduce.task.progress-report.interval");
  public static final Property COMPLETION_POLL =
      new Property("mapreduce.client.completion.pollinterval");
  public static final Property PROGRESS_POLL =
      new Property("mapreduce.client.progressmonitor.pollinterval");
  public static final Property MARK_SUCCESS =
      new Property("mapreduce.fileoutputcommitter.marksuccessfuljobs");
  public static final Property OUTPUT_SEPARATOR =
      new Property("mapreduce.output.textoutputformat.separator");
  public static final Property MASTER_MB = new Property("yarn.app.mapreduce.am.resource.mb");
  public static final Property MASTER_ATTEMPTS = new Property("mapreduce.am.max-attempts");
  public static final Property HTTP_FILTERS = new Property("hadoop.http.filter.initializers");
  public static final Property CONTAINER_STEP_MB =
      new Property("yarn.scheduler.minimum-allocation-mb");
  public static final Property NODE_MEMORY_MB = new Property("yarn.nodemanager.resource.memory-mb");
  public static final Property JARS = new Property("tmpjars");
  public static final Property ARCHIVES = new Property("tmparchives");

  private JobProperty() {}
}
