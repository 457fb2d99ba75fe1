package dev.wordmill.cluster;

import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.storage.FileProperty;
import dev.wordmill.storage.PlainLocalFileSystem;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import dev.wordmill.text.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** Hadoop's local runner, tuned, since its defaults use one core and suit no short job. */
public final class LocalCluster extends Cluster {
  /** The heap that a map task needs at least, for its buffers, dictionaries and table. */
  private static final long HEAP_PER_SLOT = 192L << 20;

  private static final int USUAL_SORT_MB = 100;

  /** Each reducer costs a task, and on one machine more of them do not make the job faster. */
  private static final int MOST_REDUCERS = 1000;

  private boolean inputIsLocal;

  LocalCluster(Configuration conf, Address address) {
    super(conf, address);
  }

  @Override
  public boolean inProcess() {
    return true;
  }

  @Override
  public int slots() {
    return (int) JobProperty.LOCAL_MAPS.number(conf(), 1);
  }

  @Override
  public int nodes() {
    return 1;
  }

  @Override
  public Map<String, String> facts() {
    return Map.of();
  }

  @Override
  public @Nullable String announcement(Job job) {
    return null;
  }

  @Override
  public void useJars(Path jobJar, List<Path> plugins) {
    // The tasks have this process's classes.
  }

  @Override
  public LocalCluster forJob() {
    JobConf conf = new JobConf(conf());
    FileProperty.LOCAL_FILE_SYSTEM.offer(conf, PlainLocalFileSystem.class.getName());
    // The JVM-wide cache may hold the stock file system already, and must not get ours.
    FileProperty.LOCAL_FILE_SYSTEM_UNCACHED.offer(conf, true);
    return new LocalCluster(conf, Address.NONE);
  }

  @Override
  public Workspace workspace(@Nullable Workspace output, Scratch scratch) throws IOException {
    return output != null ? output : Workspace.temporary(scratch, conf());
  }

  @Override
  public InputFiles prepare(InputFiles input, long splitSize, Uploads uploads, Scratch scratch) {
    tune(splitSize > 0 ? Math.min(splitSize, input.bytes()) : input.bytes());
    inputIsLocal = input.files().stream().allMatch(InputFile::isLocal);
    JobProperty.LOCAL_FOLDER.offer(conf(), scratch.path().resolve("local"));
    JobProperty.STAGING_FOLDER.offer(conf(), scratch.path().resolve("staging"));
    // These are on the class path already, and would be linked into the working folder.
    JobProperty.JARS.unset(conf());
    return input;
  }

  /** Tunes whatever the user has left at Hadoop's default, for splits of up to this size. */
  public void tune(long splitBytes) {
    Configuration conf = conf();
    Runtime runtime = Runtime.getRuntime();
    long cores = Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_SLOT);
    JobProperty.LOCAL_MAPS.offer(conf, Math.max(1, cores));
    JobProperty.LOCAL_REDUCES.offer(conf, slots());
    // Each task clears its sort buffer, which for a small split takes longer than the work.
    long sortMb = Math.min(USUAL_SORT_MB, Math.min(heapPerTask() >> 22, splitBytes >> 14));
    JobProperty.SORT_MB.offer(conf, Math.max(2, sortMb));
    JobProperty.SORT_FACTOR.offer(conf, 100);
    JobProperty.REDUCE_MEMORY.offer(conf, heapPerTask() / 2);
    JobProperty.REDUCE_INPUT_SHARE.offer(conf, 1);
    JobProperty.PROGRESS_INTERVAL.offer(conf, 250);
    FileProperty.FILE_BUFFER.offer(conf, 1 << 16);
  }

  @Override
  public Closeable submit(Job job) throws IOException {
    UsageException.unless(
        job.getNumReduceTasks() <= MOST_REDUCERS,
        "one machine runs up to " + MOST_REDUCERS + " reducers; ask for fewer");
    if (inputIsLocal && "file".equals(FileOutputFormat.getOutputPath(job).toUri().getScheme())) {
      LeanDefaults.applyTo(job.getConfiguration());
    }
    // Local reducers fetch nothing over HTTP, and making a real key would load the JDK's
    // cryptography.
    TokenCache.setShuffleSecretKey(new byte[1], job.getCredentials());
    LocalThreads threads = new LocalThreads();
    threads.submit(job);
    return () -> {
      if (!job.isSuccessful()) {
        job.killJob();
        threads.end();
      }
    };
  }

  @Override
  public Duration pollInterval() {
    return Duration.ofMillis(4);
  }

  @Override
  public String diagnosis(Job job) {
    return "its log says why";
  }

  @Override
  public Cost cost(Map<String, Long> counters) {
    long gcMillis = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      gcMillis += collector.getCollectionTime();
    }
    return new Cost(cpuMillis(), gcMillis, ProcessMemory.peakBytes(ProcessHandle.current()));
  }

  /** This process's CPU time so far, or 0 if the system does not say. */
  public static long cpuMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }
}
