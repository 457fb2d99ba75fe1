package dev.wordmill.cluster;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.files.StandardInput;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Property;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import dev.wordmill.text.UsageException;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Where jobs run: in this process, on the mini cluster, or on the cluster of a configuration
 * folder. The job itself sees only a {@link Configuration}. The subclasses hold all that differs
 * between the three.
 */
public abstract sealed class Cluster implements Closeable permits LocalCluster, YarnCluster {
  /**
   * How a user named a cluster.
   *
   * @param folder its configuration folder, or null for none
   * @param properties what the user set on top of that
   * @param daemons what stops a mini cluster, or null for any other
   */
  public record Address(
      @Nullable Path folder, Map<String, String> properties, @Nullable Scratch daemons) {
    public static final Address NONE = new Address(null, Map.of(), null);
  }

  /** What a job has cost, where it ran. */
  public record Cost(long cpuMillis, long gcMillis, long peakBytes) {}

  private final Configuration conf;
  private final Address address;

  Cluster(Configuration conf, Address address) {
    this.conf = conf;
    this.address = address;
  }

  /** The cluster that a configuration describes. */
  public static Cluster of(Configuration conf) {
    return of(conf, Address.NONE);
  }

  private static Cluster of(Configuration conf, Address address) {
    return JobProperty.FRAMEWORK.get(conf, "local").equals("local")
        ? new LocalCluster(conf, address)
        : new YarnCluster(conf, address);
  }

  /**
   * Loads an address's {@code *-site.xml} files and properties. As with the {@code hadoop} command,
   * its folder is on this thread's class path from now on.
   *
   * @param check is called after each file is added, and may throw {@link UsageException}
   */
  public static Cluster at(Address address, Consumer<Configuration> check) throws IOException {
    if (address.folder != null) {
      // Hadoop finds some files, such as ssl-client.xml, only on the class path.
      Thread thread = Thread.currentThread();
      thread.setContextClassLoader(
          new URLClassLoader(
              new URL[] {address.folder.toUri().toURL()}, thread.getContextClassLoader()));
    }
    JobConf conf = new JobConf();
    for (File file : address.folder == null ? List.<File>of() : siteFiles(address.folder)) {
      conf.addResource(file.toURI().toURL());
      try {
        conf.size(); // This parses it.
        check.accept(conf);
      } catch (UsageException e) {
        throw new UsageException(file + ": " + e.getMessage(), e);
      } catch (RuntimeException e) {
        throw new IOException(file + " is not a Hadoop configuration: " + e.getMessage(), e);
      }
    }
    Property.setAll(conf, address.properties);
    if (address.folder != null) {
      SecurityUtil.setConfiguration(conf);
      UserGroupInformation.setConfiguration(conf);
      if (UserGroupInformation.isSecurityEnabled()) {
        // Whatever has used Hadoop so far, such as the warm-up, has logged in without Kerberos.
        UserGroupInformation.loginUserFromSubject(null);
      }
    }
    return of(conf, address);
  }

  /** A folder's configuration files in order; none if it is no folder. */
  public static List<File> siteFiles(Path folder) {
    File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith("-site.xml"));
    return files == null ? List.of() : Arrays.stream(files).sorted().toList();
  }

  public Configuration conf() {
    return conf;
  }

  public Address address() {
    return address;
  }

  /**
   * The name as a job must be given it. The mini cluster starts empty, so there a plain name means
   * this machine.
   */
  public String resolve(String name) {
    Path local = address.daemons == null ? null : Locations.local(name, new Configuration(false));
    return local == null || name.equals("-") ? name : Locations.name(local);
  }

  /**
   * Input names that can be read more than once: pipes, and {@code in} for {@code -}, are copied
   * into {@code scratch}.
   */
  public List<String> spool(List<String> names, InputStream in, Scratch scratch)
      throws IOException {
    List<String> resolved = new ArrayList<>();
    for (String name : names) {
      resolved.add(resolve(name));
    }
    return StandardInput.spool(resolved, in, scratch.path(), conf);
  }

  public InputFiles list(List<String> names, InputStream in, InputOptions options, Scratch scratch)
      throws IOException {
    return InputFiles.list(spool(names, in, scratch), options, conf);
  }

  /** A task's share of the heap of the JVM that it runs in. */
  public long heapPerTask() {
    return Runtime.getRuntime().maxMemory() / Math.max(1, slots());
  }

  /** Whether tasks run inside this process, and so end with it. */
  public abstract boolean inProcess();

  /** The map tasks that this process runs at once, or 0 if they run elsewhere. */
  public abstract int slots();

  public abstract int nodes() throws IOException;

  /** The cluster's size, for a report; nothing if it is this process. */
  public abstract Map<String, String> facts() throws IOException;

  /** Has every job take these jars to its tasks. */
  public abstract void useJars(Path jobJar, List<Path> plugins);

  /** A copy of this cluster with its own configuration, which one job may change. */
  public abstract Cluster forJob();

  /**
   * A workspace that tasks can write. It is the output's own if they can reach that, so that a
   * rename publishes the counts.
   */
  public abstract Workspace workspace(@Nullable Workspace output, Scratch scratch)
      throws IOException;

  /**
   * Tunes the configuration for a job, and returns its input as the tasks can reach it.
   *
   * @param splitSize the bytes for each map task, or 0 if that is left to Wordmill
   */
  public abstract InputFiles prepare(
      InputFiles input, long splitSize, Uploads uploads, Scratch scratch) throws IOException;

  /**
   * Submits a job. Closing the result kills the job, and waits until its tasks have stopped
   * writing.
   */
  public abstract Closeable submit(Job job)
      throws IOException, InterruptedException, ClassNotFoundException;

  /** What to tell the user once a job is submitted, or null. */
  public abstract @Nullable String announcement(Job job);

  /** How long to wait between looks at a job. */
  public abstract Duration pollInterval();

  /** Why a job failed, or where to learn that. */
  public abstract String diagnosis(Job job) throws IOException, InterruptedException;

  public abstract Cost cost(Map<String, Long> counters);

  /** Stops a mini cluster. */
  @Override
  public void close() {
    if (address.daemons != null) {
      address.daemons.close();
    }
  }
}
