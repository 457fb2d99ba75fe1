package dev.wordmill.harness.process;

import static java.util.Objects.requireNonNull;

import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.minicluster.MiniCluster;
import dev.wordmill.storage.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Wordmill install: the folder that holds {@code bin} and {@code lib}. */
public record Install(Path home) {
  private static final int DIGEST_DIGITS = 12;
  private static final String LAUNCHER = "bin/wordmill";
  private static final String BUILD_FILE = "dev/wordmill/harness/bench/build.properties";

  /** Before 0.2.0, {@code count} had no options to choose the shuffle and the chunk cache. */
  private static final Pattern TOO_OLD = Pattern.compile("0\\.[01]\\..*");

  /** The running install, which its launcher names in {@code wordmill.home}. */
  public static Install own() {
    return new Install(
        Path.of(
            requireNonNull(
                System.getProperty("wordmill.home"), "start Wordmill with its launcher")));
  }

  /**
   * Finds the install that {@code --against} names: an unpacked archive, a built checkout, or the
   * launcher of either. It must be release 0.2.0 or later.
   */
  public static Install at(Path given) throws IOException {
    Path place = given.toRealPath();
    for (String relative :
        Files.isDirectory(place)
            ? List.of(".", "cli/target/wordmill")
            : List.of("../..", "../cli/target/wordmill")) {
      Path home = place.resolve(relative).normalize();
      if (Files.isExecutable(home.resolve(LAUNCHER)) && Files.isDirectory(home.resolve("lib"))) {
        Install install = new Install(home);
        String version = install.buildProperty("version");
        if (TOO_OLD.matcher(version).matches()) {
          throw new IOException(
              "%s is Wordmill %s, and --against takes 0.2.0 or later; run that release's own bench, and give both runs to compare"
                  .formatted(given, version));
        }
        return install;
      }
    }
    throw new IOException(
        given
            + " is not an install of Wordmill; name an unpacked archive, or a checkout where ./wordmill has run");
  }

  public Path jobJar() {
    return home.resolve("wordmill-job.jar");
  }

  /** DuckDB's driver, which a checkout's build has and the release archive does not. */
  public Path duckDbJar() {
    return home.resolve("lib/peers/duckdb_jdbc.jar");
  }

  /**
   * The versions of its parts. {@code build} is a digest of Wordmill's jars, which tells apart
   * builds that a commit does not.
   */
  public Map<String, String> facts() throws IOException {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("hadoop", version("hadoop-common-"));
    facts.put("icu", version("icu4j-"));
    facts.put("wordmill", buildProperty("version"));
    facts.put("commit", buildProperty("commit"));
    facts.put("commit time", buildProperty("time"));
    MessageDigest digest = Fingerprint.digest();
    for (Path jar : jars("wordmill-")) {
      digest.update(Files.readAllBytes(jar));
    }
    facts.put("build", Fingerprint.of(digest).sha256().substring(0, DIGEST_DIGITS));
    return facts;
  }

  /** A build outside a git checkout leaves Maven's placeholders in the file; those are unknown. */
  private String buildProperty(String key) throws IOException {
    Properties build = new Properties();
    for (Path jar : jars("wordmill-harness")) {
      try (JarFile file = new JarFile(jar.toFile())) {
        if (file.getEntry(BUILD_FILE) != null) {
          build.load(file.getInputStream(file.getEntry(BUILD_FILE)));
        }
      }
    }
    return build.getProperty(key, "unknown").replaceFirst("\\$.*", "unknown");
  }

  private List<Path> jars(String prefix) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("lib"))) {
      return files.filter(jar -> jar.getFileName().toString().startsWith(prefix)).sorted().toList();
    }
  }

  private String version(String prefix) throws IOException {
    return jars(prefix).stream()
        .map(jar -> jar.getFileName().toString().substring(prefix.length()).replace(".jar", ""))
        .findFirst()
        .orElse("unknown");
  }

  /** The start of a command that runs Wordmill as its users do. */
  public List<String> launcher() {
    return new ArrayList<>(List.of(home.resolve(LAUNCHER).toString()));
  }

  /** The start of a command that runs a class in a fresh JVM with Java's default options. */
  public List<String> java(String mainClass) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = home.resolve("lib/*") + File.pathSeparator + home.resolve("lib/peers/*");
    return new ArrayList<>(List.of(java, "-cp", classPath, mainClass));
  }

  /** Starts HDFS and YARN until {@code files} is closed, and returns their configuration folder. */
  Path startMiniCluster(Scratch files) throws IOException {
    try {
      MiniCluster cluster = MiniCluster.start(home.resolve("lib/mini-cluster"), files.path());
      files.onClose(cluster);
      return cluster.configuration();
    } catch (IOException e) {
      files.close();
      throw e;
    }
  }
}
