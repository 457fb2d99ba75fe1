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
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Where the parts of an install are. */
public record Install(Path home) {
  private static final int DIGEST_DIGITS = 12;
  private static final String LAUNCHER = "bin/wordmill";
  private static final String BUILD_FILE = "dev/wordmill/harness/bench/build.properties";

  /** The one that is running, as its launcher says in {@code wordmill.home}. */
  public static Install own() {
    return new Install(
        Path.of(
            requireNonNull(
                System.getProperty("wordmill.home"), "start Wordmill with its launcher")));
  }

  /**
   * Another one: an unpacked archive, a checkout that has been built, or the launcher of either.
   */
  public static Install at(Path given) throws IOException {
    Path place = given.toRealPath();
    for (String way :
        Files.isDirectory(place)
            ? List.of(".", "cli/target/wordmill")
            : List.of("../..", "../cli/target/wordmill")) {
      Path home = place.resolve(way).normalize();
      if (Files.isExecutable(home.resolve(LAUNCHER)) && Files.isDirectory(home.resolve("lib"))) {
        return new Install(home);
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
    Properties build = new Properties();
    MessageDigest digest = Fingerprint.digest();
    for (Path jar : jars("wordmill-")) {
      digest.update(Files.readAllBytes(jar));
      try (JarFile file = new JarFile(jar.toFile())) {
        if (file.getEntry(BUILD_FILE) != null) {
          build.load(file.getInputStream(file.getEntry(BUILD_FILE)));
        }
      }
    }
    UnaryOperator<String> stated =
        key -> build.getProperty(key, "$").replaceFirst("\\$.*", "unknown");
    facts.put("wordmill", stated.apply("version"));
    facts.put("commit", stated.apply("commit"));
    facts.put("commit time", stated.apply("time"));
    facts.put("build", Fingerprint.of(digest).sha256().substring(0, DIGEST_DIGITS));
    return facts;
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

  /**
   * Whether its {@code count} lets the shuffle and the chunk cache be chosen. That of release 0.1.0
   * does not.
   */
  public boolean choosesShuffle(Scratch scratch) throws IOException, InterruptedException {
    List<String> command = launcher();
    command.addAll(List.of("count", "--shuffle=hadoop", "-"));
    return Child.run(command, Duration.ofMinutes(5), scratch).status() != 2;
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
