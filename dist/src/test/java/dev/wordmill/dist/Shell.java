package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs shell scripts that use the packaged product, in a folder of its own. Take a {@link #warm}
 * one unless the test is about the process itself: its launcher, signals, heap or descriptors.
 */
final class Shell {
  static final Path HOME = Path.of("../cli/target/wordmill").toAbsolutePath().normalize();
  static final Path LAUNCHER = HOME.resolve("bin/wordmill");
  static final Path CACHE = HOME.resolveSibling("cache");
  static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  /** What release 0.1.0 stored, and the programs of its docs. */
  static final Path RELEASED = Path.of("src/test/resources/release-0.1.0").toAbsolutePath();

  /** A javac that compiles one file ends before the optimizing compiler pays off. */
  private static final String PRELUDE =
      """
      set -eo pipefail
      javac() { command javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC "$@"; }
      """;

  static {
    // The launcher's first run makes its class-data archive, which tests must not race for or
    // limit.
    try {
      ProcessBuilder first = new ProcessBuilder(LAUNCHER.toString(), "--version");
      first.environment().put("XDG_CACHE_HOME", CACHE.toString());
      assertThat(first.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor()).isZero();
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("the install does not start; run mvn verify", e);
    }
  }

  record Outcome(int status, String out, String err) {
    /** The output of a command that must have succeeded. */
    String ok() {
      assertThat(status).as(() -> err.isEmpty() ? out : err).isZero();
      return out;
    }

    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(ok());
    }
  }

  final Path folder;
  final Path temporary;
  final Map<String, String> environment = new HashMap<>();

  private final @Nullable WarmJvm jvm;

  /** A shell in which each {@code wordmill} is a new process. */
  Shell(Path folder) throws IOException {
    this(folder, LAUNCHER.getParent(), null);
  }

  private Shell(Path folder, Path bin, @Nullable WarmJvm jvm) throws IOException {
    this.folder = folder;
    this.jvm = jvm;
    temporary = Files.createDirectories(folder.resolve(".tmp"));
    environment.put("TMPDIR", temporary.toString());
    environment.put("XDG_CACHE_HOME", CACHE.toString());
    environment.put("LAUNCHER", LAUNCHER.toString());
    environment.put("PATH", bin + File.pathSeparator + System.getenv("PATH"));
    environment.put("LAKE", PROJECT.resolve("input/src/test/resources/lake").toString());
    environment.put("RELEASED", RELEASED.toString());
    environment.put("LIB", HOME.resolve("lib").toString());
  }

  /**
   * A shell in which {@code wordmill} runs in a {@link WarmJvm}, and {@code $LAUNCHER} in a new
   * process. Close it when done.
   */
  static Shell warm() {
    WarmJvm jvm = Uncheck.get(WarmJvm::borrow);
    return Uncheck.get(() -> new Shell(jvm.folder(), jvm.bin(), jvm));
  }

  void close() throws IOException {
    if (jvm != null) {
      jvm.giveBack();
    }
  }

  Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  Process start(String script) throws IOException {
    Path file = Files.writeString(Files.createTempFile(folder, ".script", ""), PRELUDE + script);
    ProcessBuilder builder = new ProcessBuilder("bash", file.toString()).directory(folder.toFile());
    builder.environment().putAll(environment);
    return builder.start();
  }

  Outcome run(String script) throws IOException, InterruptedException {
    return finish(start(script));
  }

  static Outcome finish(Process process) throws IOException, InterruptedException {
    process.getOutputStream().close();
    CompletableFuture<String> out = readAll(process.getInputStream());
    CompletableFuture<String> err = readAll(process.getErrorStream());
    try {
      return new Outcome(process.waitFor(), out.get(), err.get().lines().collect(joining("\n")));
    } catch (ExecutionException e) {
      throw new IOException(e);
    } catch (InterruptedException timedOut) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      throw timedOut;
    }
  }

  /** Reads on another thread, because a test's timeout cannot interrupt a read. */
  private static CompletableFuture<String> readAll(InputStream stream) {
    return CompletableFuture.supplyAsync(
        () -> new String(Uncheck.get(stream::readAllBytes), UTF_8),
        task -> new Thread(task).start());
  }

  /**
   * The start of a command that does what {@code hadoop jar} does, with Hadoop's jars in a folder.
   */
  static String hadoopJar(String jars) {
    return "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djava.io.tmpdir=\"$TMPDIR\" -Dlog4j.configuration=%s -cp \"${CONF:-.}:$(ls %s/*.jar | grep -vE '/(wordmill-|icu4j|lucene-|parquet-|orc-|hive-|jwarc|delta-|aircompressor|protobuf-java|lz4-|xz-|dec-|jts-|threeten|jieba|jtokkit|snakeyaml)' | tr '\\n' :)\" org.apache.hadoop.util.RunJar '%s' "
        .formatted(
            PROJECT.resolve("dist/src/test/resources/hadoop-log4j.properties").toUri(),
            jars,
            HOME.resolve("wordmill-job.jar"));
  }

  /** Has Maven put some artifacts, without their dependencies, into a folder. */
  void fetch(String folder, String... artifacts) throws IOException, InterruptedException {
    for (String artifact : artifacts) {
      run("mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy -DoutputDirectory=%s -Dartifact=%s"
              .formatted(folder, artifact))
          .ok();
    }
  }

  /**
   * Fills the folder {@code lake} with a file of each format and codec, which have a {@code text}.
   */
  void fillLake() throws IOException, InterruptedException {
    run("mkdir -p lake; cp \"$LAKE\"/*.{parquet,orc,avro} lake").ok();
    write(
        "lake/a.wet", "WARC/1.0\r\nWARC-Type: conversion\r\nContent-Length: 3\r\n\r\nelm\r\n\r\n");
    write("lake/a.json", "[\n {\"text\": \"oak\", \"lang\": \"en\"}\n]");
    Configuration conf = new Configuration();
    try (SequenceFile.Writer out =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(
                new org.apache.hadoop.fs.Path(folder.resolve("lake/part-0").toUri())),
            SequenceFile.Writer.keyClass(Text.class),
            SequenceFile.Writer.valueClass(Text.class),
            SequenceFile.Writer.compression(
                SequenceFile.CompressionType.BLOCK,
                ReflectionUtils.newInstance(Lz4Codec.class, conf)))) {
      out.append(new Text("k"), new Text("ash"));
    }
  }

  /** The first block of a language in a page of the docs. */
  static String example(String page, String language) throws IOException {
    return examples(page, language).get(0);
  }

  static List<String> examples(String page, String language) throws IOException {
    return Stream.of(Files.readString(PROJECT.resolve(page)).split("```" + language + "\n"))
        .skip(1)
        .map(rest -> rest.split("```")[0])
        .toList();
  }

  /** Builds the second plug-in of the docs as {@code lemmas.jar}, with {@code lemmas.tsv}. */
  void buildLemmas() throws IOException, InterruptedException {
    write("Lemmas.java", examples("docs/plugins.md", "java").get(1));
    write("lemmas.tsv", "mice\tmouse\nran\trun\n");
    environment.put("WORDMILL_HOME", HOME.toString());
    String build =
        example("docs/plugins.md", "sh")
            .replace("Hashtags", "Lemmas")
            .replace("hashtags", "lemmas");
    run(build).ok();
  }

  /** Builds the plug-in of the docs, by the docs' own commands, as {@code hashtags.jar}. */
  void buildPlugin() throws IOException, InterruptedException {
    buildPlugin(source -> source);
  }

  /** The same, from a changed source. */
  void buildPlugin(UnaryOperator<String> change) throws IOException, InterruptedException {
    write("Hashtags.java", change.apply(example("docs/plugins.md", "java")));
    write("posts.txt", "#a b #c #a");
    environment.put("WORDMILL_HOME", HOME.toString());
    run(example("docs/plugins.md", "sh")).ok();
  }

  /** Writes {@code chain/de.yaml}, which loads a file, a class and a list, and a text for it. */
  void writeChain() throws IOException {
    Files.createDirectories(folder.resolve("chain/lists"));
    write("chain/lists/synonyms.txt", "i pod => ipod");
    write(
        "chain/de.yaml",
        """
        charFilters: [htmlStrip]
        tokenizer: standard
        filters:
          - {name: synonymGraph, synonyms: lists/synonyms.txt, analyzer: org.apache.lucene.analysis.core.SimpleAnalyzer}
          - {name: stop, format: snowball, words: org/apache/lucene/analysis/snowball/german_stop.txt}
          - {name: snowballPorter, language: German}
        """);
    write("de.txt", "der <b>i pod</b> katzen katze");
  }

  static void await(Callable<Boolean> condition) throws Exception {
    for (int i = 0; !condition.call(); i++) {
      assertThat(i).as("waited too long").isLessThan(2400);
      Thread.sleep(50);
    }
  }

  /**
   * Writes {@code gold}: Thai sentences in which กาแฟเย็น, which the built-in model parts, is one
   * word.
   */
  void writeGold() throws IOException {
    List<String> words = List.of("ฉัน", "ชอบ", "กาแฟเย็น", "มาก", "เขา", "ซื้อ", "วันนี้");
    Random random = new Random(1);
    write(
        "gold",
        Stream.generate(
                () ->
                    random
                        .ints(6, 0, words.size())
                        .mapToObj(words::get)
                        .collect(joining(" ", "", "\n")))
            .limit(200)
            .collect(joining()));
  }
}
