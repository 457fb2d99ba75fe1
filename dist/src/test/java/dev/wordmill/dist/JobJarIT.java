package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.job.internal.jar.WordCount;
import dev.wordmill.job.jar.JobJar;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.RandomText;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobJarIT {
  private static final String HADOOP_JAR = Shell.hadoopJar("\"$LIB\"");

  @TempDir Path folder;

  @Test
  void holdsNothingThatCouldClashWithACluster() throws IOException {
    Path inner = folder.resolve("inner.jar");
    try (JarFile jar = new JarFile(Shell.HOME.resolve("wordmill-job.jar").toFile())) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName))
          .containsOnly("META-INF/MANIFEST.MF", "lib/wordmill-shaded.jar");
      Files.copy(jar.getInputStream(jar.getEntry("lib/wordmill-shaded.jar")), inner);
    }
    try (JarFile jar = new JarFile(inner.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .isNotEmpty()
          .allMatch(
              name -> name.startsWith("dev/wordmill/") || name.startsWith("com/github/luben/"));
    }
  }

  @Test
  void exitsAsTheTextbookJarDoes() throws Exception {
    Shell shell = new Shell(folder);
    assertThat(
            shell
                .run(
                    "echo b, a b, > in; "
                        + HADOOP_JAR
                        + "WordCount in out; cat out/_SUCCESS out/part-r-00000")
                .ok())
        .isEqualTo("a\t1\nb,\t2\n");
    assertThat(shell.run(HADOOP_JAR + "wordcount in out").status()).isEqualTo(1);
    assertThat(shell.run(HADOOP_JAR + "WordCount in").status()).isEqualTo(2);
    shell.buildPlugin();
    assertThat(
            shell
                .run(
                    HADOOP_JAR
                        + "WordCount -libjars hashtags.jar -Dwordmill.tokenizer=hashtags posts.txt tags; cat tags/part*")
                .ok())
        .isEqualTo("#a\t2\n#c\t1\n");
  }

  @Test
  void printsProgressAndCountersAndIgnoresAClustersOwnZstd() throws Exception {
    Shell shell = new Shell(folder);
    Files.write(
        folder.resolve("in.zst"), com.github.luben.zstd.Zstd.compress("a b a".getBytes(UTF_8)));
    shell.write("Other.java", "package com.github.luben.zstd; class ZstdInputStreamNoFinalizer {}");
    Shell.Outcome run =
        shell.run("javac -d . Other.java; " + HADOOP_JAR + "WordCount in.zst out; cat out/part*");
    assertThat(run.ok()).isEqualTo("a\t2\nb\t1\n");
    assertThat(run.err()).contains("map 100% reduce 100%", "Counters: ", "Reduce output records=2");
  }

  /** The tasks' side of a cluster job is stood in for by a local job from the same copy. */
  @ParameterizedTest
  @CsvSource({
    "whitespace, a.zst, 5",
    "regex, a.zst, 5",
    "auto, a.zst, 23",
    "lucene:english, a.zst, 16",
    "kuromoji, a.zst, 21",
    "bpe:o200k, a.zst, 13",
    "smartcn, a.zst, 20",
    "lucene:korean, a.zst, 24",
    "lucene:chain/de.yaml, a.zst, 16",
    "pointwise:ja.model, a.zst, 36",
    "whitespace, a.json, 8",
    "whitespace, zstd.parquet, 16",
    "whitespace, zlib.orc, 11",
    "whitespace, xz.avro, 8"
  })
  void aClusterIsSentOnlyWhatTheJobNeeds(String tokenizer, String file, int megabytes)
      throws Exception {
    Shell shell = new Shell(folder);
    shell.fillLake();
    Files.write(
        folder.resolve("lake/a.zst"),
        com.github.luben.zstd.Zstd.compress("Running 東京に住む สวัสดี".getBytes(UTF_8)));
    shell.writeChain();
    Files.copy(
        Shell.PROJECT.resolve("tokenizers/src/main/models/japanese.model"),
        folder.resolve("ja.model"));
    // Without its name, a file's format is known only by its first bytes.
    Path input = Files.move(folder.resolve("lake/" + file), folder.resolve("part-0"));
    Configuration conf = new Configuration();
    String field = file.equals("a.zst") ? null : "text";
    Set<Library> needed =
        new HashSet<>(
            Library.of(
                Tokenizers.load().get(tokenizer),
                WordRules.of(tokenizer.replaceFirst(":(?=.*\\.)", ":" + folder + "/"))));
    needed.addAll(
        Storage.libraries(
            InputFiles.list(List.of(input.toString()), conf),
            InputOptions.DEFAULT.withField(field),
            conf));
    Path slim = JobJar.with(needed, Shell.HOME.resolve("wordmill-job.jar"), folder);
    assertThat(Files.size(slim)).isLessThan(megabytes * 1_000_000L);
    String run =
        HADOOP_JAR
            .replaceFirst("-cp \"", "-cp \"job.jar:")
            .replaceFirst("org.apache.hadoop.util.RunJar .*", WordCount.class.getName());
    assertThat(
            shell
                .run(
                    run
                        + " WordCount -Dwordmill.tokenizer="
                        + tokenizer
                        + (field == null ? "" : " -Dwordmill.field=text")
                        + " part-0 out; cat out/part*")
                .ok())
        .isEqualTo(
            shell
                .run(
                    "wordmill count part-0 -t "
                        + tokenizer
                        + (field == null ? "" : " --field text"))
                .ok());
  }

  @Test
  void messagesNameOptionsAsPropertiesAndFilesAsTheyAre() throws Exception {
    assertThat(
            new Shell(folder)
                .run("printf '\\xff' > 'a --b'; " + HADOOP_JAR + "WordCount 'a --b' out")
                .err())
        .contains("a --b, byte 0", "with -Dwordmill.encoding,", "with -Dwordmill.lenient=true");
  }

  /** The jar leaves out unused parts of its libraries, so each format and tokenizer is tried. */
  @ParameterizedTest
  @ValueSource(strings = {"icu", "auto", "cjk-bigram"})
  void givesWhatCountGives(String tokenizer) throws Exception {
    assertSameAsCount(new Shell(folder), HADOOP_JAR, tokenizer);
  }

  @Test
  void findsLucenesFactoriesClassesAndLists() throws Exception {
    Shell shell = new Shell(folder);
    shell.writeChain();
    assertThat(
            shell
                .run(
                    HADOOP_JAR
                        + "WordCount -Dwordmill.tokenizer=lucene:chain/de.yaml de.txt out; cat out/part*")
                .ok())
        .isEqualTo("ipod\t1\nkatz\t2\n");
  }

  @Test
  void readsEveryFormatAsCountDoes() throws Exception {
    assertReadsTheLake(new Shell(folder), HADOOP_JAR);
  }

  private static void assertReadsTheLake(Shell shell, String hadoopJar) throws Exception {
    shell.fillLake();
    assertThat(
            shell
                .run(
                    hadoopJar
                        + "WordCount -Dwordmill.field=text,value -Dwordmill.by=lang -Dwordmill.sort=count -Dwordmill.split-size=3KB lake groups; cat groups/part*")
                .ok())
        .isEqualTo(
            shell
                .run(
                    "wordmill count lake -t whitespace --field text --field value --by lang --sort count")
                .ok())
        .contains("ja\t東京\t1666\n", "\tash\t1\n", "\telm\t1\n", "en\toak\t1\n");
    assertThat(
            shell
                .run(
                    hadoopJar
                        + "WordCount -Dwordmill.field=text -Dwordmill.by=lang \"$LAKE\"/../delta rows; cat rows/part*")
                .ok())
        .isEqualTo("de\tEiche\t1\nen\telm\t1\nen\toak\t2\n");
  }

  @Test
  void compilesAUsersModelAndCleansRadicals() throws Exception {
    assertThat(
            new Shell(folder)
                .run(
                    "echo \u2ec4 図書館に行く 图书馆 > in; for m in japanese chinese; do "
                        + HADOOP_JAR
                        + "WordCount -Dwordmill.normalize=clean -Dwordmill.tokenizer=pointwise:"
                        + Shell.PROJECT
                        + "/tokenizers/src/main/models/$m.model in $m; done; cat */part*")
                .ok())
        .contains("西\t1", "行く\t1", "图书\t1");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"3.3.6", "3.4.2"})
  void runsOnOlderHadoop(String version) throws Exception {
    Shell shell = new Shell(folder);
    shell.write(
        "pom.xml",
        """
        <project><modelVersion>4.0.0</modelVersion><groupId>t</groupId><artifactId>t</artifactId><version>1</version>
        <dependencies><dependency><groupId>org.apache.hadoop</groupId><artifactId>hadoop-client</artifactId>
        <version>%s</version></dependency></dependencies></project>"""
            .formatted(version));
    shell
        .run("mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies")
        .ok();
    assertSameAsCount(shell, Shell.hadoopJar("target/dependency"), "auto");
    assertReadsTheLake(shell, Shell.hadoopJar("target/dependency"));
  }

  private static void assertSameAsCount(Shell shell, String hadoopJar, String tokenizer)
      throws Exception {
    List<String> lines =
        RandomText.lines(5, 300).stream()
            .map(line -> line.replaceAll("[\"\\\\\\p{Cntrl}]", ""))
            .toList();
    shell.write(
        "a.csv", lines.stream().map(line -> '"' + line + '"').collect(joining("\n", "t\n", "\n")));
    byte[] json =
        lines.stream()
            .map(line -> "{\"t\": \"" + line + " ខ្មែរ မြန်မာ ພາສາ\"}\n")
            .collect(joining())
            .getBytes(UTF_8);
    Files.write(shell.folder.resolve("b.jsonl.zst"), com.github.luben.zstd.Zstd.compress(json));
    try (OutputStream out =
        new BZip2CompressorOutputStream(
            Files.newOutputStream(shell.folder.resolve("c.jsonl.bz2")))) {
      out.write(json);
    }
    String inputs = " a.csv.gz b.jsonl.zst c.jsonl.bz2 ";
    String expected =
        shell
            .run(
                "gzip a.csv; wordmill count --field t --lowercase --normalize nfkc -t "
                    + tokenizer
                    + inputs)
            .ok();
    assertThat(
            shell
                .run(
                    hadoopJar
                        + "WordCount -Dwordmill.field=t -Dwordmill.lowercase=true -Dwordmill.normalize=nfkc -Dwordmill.tokenizer="
                        + tokenizer
                        + inputs
                        + "out; cat out/part*")
                .ok())
        .isEqualTo(expected);
  }
}
