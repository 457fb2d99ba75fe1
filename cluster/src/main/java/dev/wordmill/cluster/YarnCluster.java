package dev.wordmill.cluster;

import static java.util.Objects.requireNonNull;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import dev.wordmill.text.ByteSize;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.yarn.api.records.NodeReport;
import org.apache.hadoop.yarn.api.records.NodeState;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.jspecify.annotations.Nullable;

/** A cluster whose tasks run in processes of their own, and cannot reach this machine's files. */
final class YarnCluster extends Cluster {
  YarnCluster(Configuration conf, Address address) {
    super(conf, address);
  }

  @Override
  public boolean inProcess() {
    return false;
  }

  @Override
  public int slots() {
    return 0;
  }

  @Override
  public long heapPerTask() {
    return Math.min(super.heapPerTask(), TaskMemory.mapHeapBytes(conf()));
  }

  @Override
  public int nodes() throws IOException {
    return Math.max(1, running().size());
  }

  @Override
  public Map<String, String> facts() throws IOException {
    List<Resource> nodes = running();
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("nodes", Integer.toString(nodes.size()));
    facts.put("vcores", Integer.toString(nodes.stream().mapToInt(Resource::getVirtualCores).sum()));
    facts.put(
        "memory", ByteSize.format(nodes.stream().mapToLong(Resource::getMemorySize).sum() << 20));
    return facts;
  }

  private List<Resource> running() throws IOException {
    try (YarnClient yarn = YarnClient.createYarnClient()) {
      yarn.init(new YarnConfiguration(conf()));
      yarn.start();
      return yarn.getNodeReports(NodeState.RUNNING).stream()
          .map(NodeReport::getCapability)
          .toList();
    } catch (YarnException e) {
      throw new IOException("the ResourceManager does not list its nodes: " + e.getMessage(), e);
    }
  }

  @Override
  public String announcement(Job job) {
    String url = job.getTrackingURL();
    // The mini cluster's pages have no port.
    return "submitted as "
        + job.getJobID().toString().replaceFirst("^job", "application")
        + (url.contains(":0/") ? "" : "; follow it at " + url);
  }

  @Override
  public void useJars(Path jobJar, List<Path> plugins) {
    // Hadoop reads the job jar as a path, and the other jars as URIs.
    JobProperty.JOB_JAR.set(conf(), Locations.of(jobJar));
    plugins.forEach(jar -> JobProperty.JARS.add(conf(), jar.toUri()));
  }

  @Override
  public Cluster forJob() {
    return new YarnCluster(new JobConf(conf()), Address.NONE);
  }

  @Override
  public Workspace workspace(@Nullable Workspace output, Scratch scratch) throws IOException {
    return output != null && !output.isLocal()
        ? output
        : Workspace.in(
            Locations.fileSystem(new org.apache.hadoop.fs.Path("/"), conf()).getHomeDirectory(),
            scratch,
            conf());
  }

  @Override
  public InputFiles prepare(InputFiles input, long splitSize, Uploads uploads, Scratch scratch)
      throws IOException {
    JobProperty.OWN_CLASS_LOADER.offer(conf(), true);
    TaskMemory.fit((JobConf) conf());
    return uploads.copy(input, conf());
  }

  @Override
  public Closeable submit(Job job)
      throws IOException, InterruptedException, ClassNotFoundException {
    Submission.submit(job);
    return () -> kill(job);
  }

  private static void kill(Job job) throws IOException {
    if (job.isComplete()) {
      return;
    }
    job.killJob();
    for (int i = 0; i < 100 && !job.isComplete(); i++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    // A job that is killed before its application master starts leaves its submitted files.
    var submitted =
        new org.apache.hadoop.fs.Path(
            requireNonNull(JobProperty.JOB_FOLDER.get(job.getConfiguration())));
    submitted.getFileSystem(job.getConfiguration()).delete(submitted, true);
  }

  @Override
  public Duration pollInterval() {
    return Duration.ofMillis(200);
  }

  @Override
  public String diagnosis(Job job) throws IOException, InterruptedException {
    List<TaskCompletionEvent> failed =
        new TaskEvents().next(job, TaskCompletionEvent.Status.TIPFAILED);
    String why =
        failed.isEmpty()
            ? Diagnostics.brief(job.getStatus().getFailureInfo())
            : TaskEvents.cause(job, failed.get(failed.size() - 1));
    return why + "; see " + job.getTrackingURL();
  }

  @Override
  public Cost cost(Map<String, Long> counters) {
    return new Cost(
        counters.getOrDefault(TaskCounter.CPU_MILLISECONDS.name(), 0L),
        counters.getOrDefault(TaskCounter.GC_TIME_MILLIS.name(), 0L),
        counters.getOrDefault(TaskCounter.MAP_PHYSICAL_MEMORY_BYTES_MAX.name(), 0L));
  }
}
