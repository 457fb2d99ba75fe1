package dev.wordmill.harness.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.wordmill.cluster.JvmFacts;
import dev.wordmill.cluster.NamelessUser;
import dev.wordmill.datasets.generate.Manifest;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.SpeedProperties;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.results.Environment;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.ByteSize;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.registry.Traits;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.ConfigRedactor;
import oshi.SystemInfo;
import oshi.hardware.CentralProcessor;
import oshi.util.Constants;

/**
 * Records the environment of a run: the hardware, the JVM, versions and Hadoop settings. Results
 * are published, so it records no user name, host name or path.
 */
public final class Machine {

  private static final int DIGEST_DIGITS = 12;

  private Machine() {}

  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The physical memory, or the container's limit when inside one. */
  public static long memoryBytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }

  static Environment describe(
      Install install, Setup setup, Target target, List<String> jvmFlags, Set<String> tokenizers)
      throws IOException, InterruptedException {

    Map<String, String> facts =
        switch (target) {
          case LOCAL -> localFacts(install, jvmFlags);
          case CLUSTER -> clusterFacts(install, setup);
        };
    for (String tokenizer : new TreeSet<>(tokenizers)) {
      facts.put(
          Environment.versionFact(tokenizer),
          install.equals(Install.own())
              ? Traits.version(setup.registry().get(tokenizer), setup.job().words())
              : Environment.UNKNOWN);
    }
    facts.put("generator", Integer.toString(Manifest.GENERATOR_VERSION));
    return new Environment(facts, settings(setup));
  }

  private static Map<String, String> localFacts(Install install, List<String> jvmFlags)
      throws IOException {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("cpu", processor());
    facts.put("cores", Integer.toString(cores()));
    facts.put("memory", ByteSize.format(memoryBytes()));
    facts.put("container CPU limit", cgroupLimit("cpu.max"));
    facts.put("container memory limit", cgroupLimit("memory.max"));
    facts.put("nodes", "1");
    facts.putAll(JvmFacts.own());
    facts.put(
        "jvm flags",
        install.equals(Install.own()) ? String.join(" ", jvmFlags) : Environment.UNKNOWN);
    facts.putAll(install.facts());
    return facts;
  }

  /**
   * Only a task can see the nodes' JVM and versions, so this runs a job on one word. What the task
   * reports wins over the client's own versions.
   */
  private static Map<String, String> clusterFacts(Install install, Setup setup)
      throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      Path word = Files.writeString(scratch.path().resolve("word"), "word");
      JobSettings job = JobSettings.of(WordRules.of("whitespace"), List.of(Locations.name(word)));
      Map<String, String> facts =
          new LinkedHashMap<>(new JobRunner(setup.conf()).count(job, counts -> {}).cluster());
      install.facts().forEach(facts::putIfAbsent);
      return facts;
    }
  }

  /**
   * The speed properties and the user's {@code -D}. Values that may be private are stored only as
   * one digest, which is enough to tell two runs apart.
   */
  static Map<String, String> settings(Setup setup) {
    Map<String, String> settings = SpeedProperties.of(setup.conf());
    Map<String, String> others = new TreeMap<>();
    ConfigRedactor secrets = new ConfigRedactor(setup.conf());
    setup
        .cluster()
        .address()
        .properties()
        .forEach(
            (key, value) ->
                (JobMatrix.isPublic(key, value) ? settings : others)
                    .put(key, secrets.redact(key, value)));
    if (!others.isEmpty()) {
      settings.put(
          "other -D", DigestUtils.sha256Hex(others.toString()).substring(0, DIGEST_DIGITS));
    }
    return settings;
  }

  private static String processor() throws IOException {
    if (NamelessUser.IS_CURRENT) {
      // Java gives such a user the home "?", where JNA would unpack its library.
      System.getProperties().putIfAbsent("jna.tmpdir", System.getProperty("java.io.tmpdir"));
    }
    CentralProcessor.ProcessorIdentifier cpu;
    try {
      cpu = new SystemInfo().getHardware().getProcessor().getProcessorIdentifier();
    } catch (LinkageError e) {
      throw new IOException(
          "cannot unpack the native library that describes this machine; make room on the disk, or add -Djna.tmpdir=DIR to WORDMILL_OPTS",
          e);
    }
    String design = cpu.getMicroarchitecture();
    return (cpu.getName() + (design.equals(Constants.UNKNOWN) ? "" : " (" + design + ")")).strip();
  }

  /** The system's one-minute load average, or NaN where there is none. */
  static double load() {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    return load < 0 ? Double.NaN : load;
  }

  private static String cgroupLimit(String name) {
    String cgroupLimit = oshi.util.FileUtil.getStringFromFile("/sys/fs/cgroup/" + name);
    return cgroupLimit.isEmpty() ? "not stated" : cgroupLimit;
  }
}
