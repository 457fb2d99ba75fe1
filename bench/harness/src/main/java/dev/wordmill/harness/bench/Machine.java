package dev.wordmill.harness.bench;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.util.VersionInfo;
import com.sun.management.OperatingSystemMXBean;
import dev.wordmill.datasets.generate.Manifest;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.ByteSize;
import dev.wordmill.job.local.LocalEngine;
import dev.wordmill.results.Environment;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.ConfigRedactor;
import org.apache.hadoop.conf.Configuration;

/** Describes this machine and this build, with nothing that names a person or a place. */
public final class Machine {
  private static final String LISTED_SETTINGS =
      "^(mapreduce\\.(framework\\.name|task\\.io\\.sort\\.(mb|factor)|map\\.output\\.compress"
          + "|(map|reduce)\\.(memory\\.mb|cpu\\.vcores|speculative)|local\\.map\\.tasks\\.maximum"
          + "|input\\.fileinputformat\\.split\\.m(in|ax)size)|dfs\\.(blocksize|replication)"
          + "|wordmill\\.table-budget)$";

  private static final int DIGEST_DIGITS = 12;

  private Machine() {}

  public static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Within a container, its limit. */
  public static long memoryBytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }

  /** The cluster's NodeManagers, or 1 for the local runner. */
  public static int nodes(Configuration conf) throws IOException, InterruptedException {
    if (LocalEngine.isLocal(conf)) {
      return 1;
    }
    var cluster = new org.apache.hadoop.mapreduce.Cluster(conf);
    try {
      return Math.max(1, cluster.getClusterStatus().getTaskTrackerCount());
    } finally {
      cluster.close();
    }
  }

  /** This JVM's flags that bear on speed. The launcher gives every trial the same. */
  static List<String> jvmFlags() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.matches("-X(m[xsn]\\w+|X:[+-]\\w+|X:\\w+=[\\d.]+[kmgKMG]?)"))
        .toList();
  }

  static Environment describe(Setup setup, List<String> jvmFlags)
      throws IOException, InterruptedException {
    Properties build = new Properties();
    try (InputStream in = requireNonNull(Machine.class.getResourceAsStream("build.properties"))) {
      build.load(in);
    }
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(
        "cpu",
        read("/proc/cpuinfo", "(?m)^(?:model name\\s*: (.*)|(CPU part\\s*: .*))")
            .replaceAll("\\s+", " "));
    facts.put("cores", Integer.toString(cores()));
    facts.put("memory", ByteSize.format(memoryBytes()));
    facts.put("container CPU limit", read("/sys/fs/cgroup/cpu.max", "(.+)"));
    facts.put("container memory limit", read("/sys/fs/cgroup/memory.max", "(.+)"));
    facts.put("nodes", Integer.toString(nodes(setup.conf())));
    facts.put("os", properties("os.name", "os.version", "os.arch"));
    facts.put("jvm", properties("java.vm.name", "java.runtime.version", "java.vendor"));
    facts.put("jvm flags", String.join(" ", jvmFlags));
    facts.put("hadoop", org.apache.hadoop.util.VersionInfo.getVersion());
    facts.put("icu", VersionInfo.ICU_VERSION.getMajor() + "." + VersionInfo.ICU_VERSION.getMinor());
    facts.put("wordmill", build.getProperty("version"));
    facts.put("commit", build.getProperty("commit").replaceFirst("\\$.*", "unknown"));
    facts.put("build", Install.buildDigest().substring(0, DIGEST_DIGITS));
    facts.put("generator", Integer.toString(Manifest.GENERATOR_VERSION));
    return new Environment(facts, settings(setup));
  }

  /** The listed settings and the user's own. Those that may be private are only told apart. */
  static Map<String, String> settings(Setup setup) {
    Map<String, String> settings = new TreeMap<>(setup.conf().getValByRegex(LISTED_SETTINGS));
    Map<String, String> others = new TreeMap<>();
    ConfigRedactor secrets = new ConfigRedactor(setup.conf());
    for (String argument : setup.properties()) {
      String[] pair = argument.substring("-D".length()).split("=", 2);
      (Cross.isPublic(pair[0], pair[1]) ? settings : others)
          .put(pair[0], secrets.redact(pair[0], pair[1]));
    }
    if (!others.isEmpty()) {
      settings.put(
          "other -D", DigestUtils.sha256Hex(others.toString()).substring(0, DIGEST_DIGITS));
    }
    return settings;
  }

  private static String properties(String... names) {
    return Stream.of(names).map(System::getProperty).collect(joining(" "));
  }

  private static String read(String file, String regex) throws IOException {
    Matcher found =
        Pattern.compile(regex)
            .matcher(Files.isReadable(Path.of(file)) ? Files.readString(Path.of(file)) : "");
    return !found.find() ? "not stated" : found.group(1) != null ? found.group(1) : found.group(2);
  }
}
