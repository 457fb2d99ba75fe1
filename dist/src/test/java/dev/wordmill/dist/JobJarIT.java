package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.Main;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.internal.jar.WordCount;
import dev.wordmill.job.jar.JobJar;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import dev.wordmill.tokenizers.kit.RandomText;
import dev.wordmill.tokenizers.registry.Library;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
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

  private static final Path JOB_JAR = Shell.HOME.resolve("wordmill-job.jar");

  @TempDir Path folder;

  @Test
  void holdsNothingThatCouldClashWithACluster() throws IOException {
    List<Path> parts = JobJar.parts(EnumSet.allOf(Library.class), JOB_JAR, folder);
    assertThat(filesIn(JOB_JAR))
        .filteredOn(name -> !name.equals("META-INF/MANIFEST.MF"))
        .containsExactlyInAnyOrderElementsOf(
            parts.stream().map(part -> "lib/" + part.getFileName()).toList());
    List<String> files = new ArrayList<>();
    for (Path part : parts) {
      assertThat(filesIn(part)).as("%s", part).isNotEmpty();
      files.addAll(filesIn(part));
    }
    assertThat(files)
        .filteredOn(name -> name.endsWith(".class"))
        .isNotEmpty()
        .allMatch(name -> name.startsWith("dev/wordmill/") || name.startsWith("com/github/luben/"));
  }

  private static List<String> filesIn(Path jar) throws IOException {
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName).toList();
    }
  }

  @Test
  void theJobIsGivenTheCoreAndItsLibrariesOrElseAllOrTheUsersOwnJar() throws Exception {
    Configuration icu = sent(JOB_JAR, false);
    assertThat(icu.get("mapreduce.job.jar")).endsWith("/" + JobJar.CORE);
    assertThat(icu.getStrings("tmpjars")).singleElement().asString().endsWith("-icu.jar");
    assertThat(sent(JOB_JAR, true).getStrings("tmpjars")).hasSameSizeAs(Library.values());

    Path own = Files.copy(JOB_JAR, folder.resolve("own.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(own)) {
      Files.createFile(jar.getPath("Own.class"));
    }
    Configuration unchanged = sent(own, false);
    assertThat(unchanged.get("mapreduce.job.jar")).endsWith("/own.jar");
    assertThat(unchanged.get("tmpjars")).isNull();
  }

  private Configuration sent(Path jar, boolean whole) throws IOException {
    Configuration conf = new Configuration();
    conf.set("mapreduce.job.jar", jar.toString());
    conf.setBoolean("wordmill.whole-jar", whole);
    List<String> inputs = List.of(Files.writeString(folder.resolve("in"), "a").toString());
    JobJar.send(
        JobSettings.of(WordRules.of("icu"), inputs),
        Tokenizers.load(),
        InputFiles.list(inputs, conf),
        conf,
        Files.createTempDirectory(folder, "parts"));
    return conf;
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

  /** The tasks' side of a cluster job is stood in for by a local job from the same parts. */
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
    String absolute = tokenizer.replaceFirst(":(?=.*\\.)", ":" + folder + "/");
    Set<Library> needed =
        new HashSet<>(Library.of(Tokenizers.load().get(tokenizer), WordRules.of(absolute)));
    needed.addAll(
        Storage.libraries(
            InputFiles.list(List.of(input.toString()), conf),
            InputOptions.DEFAULT.withField(field),
            conf));
    List<Path> parts = JobJar.parts(needed, JOB_JAR, folder);
    assertThat(parts.stream().mapToLong(part -> part.toFile().length()).sum())
        .isLessThan(megabytes * 1_000_000L);
    String classPath = parts.stream().map(part -> part.getFileName() + ":").collect(joining());
    String run =
        HADOOP_JAR
            .replaceFirst("-cp \"", "-cp \"" + classPath)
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
        .isEqualTo(count(folder, "part-0", "-t", absolute, field == null ? "--" : "--field=text"));
  }

  /** What {@code wordmill count} prints, in this JVM, for inputs in a folder. */
  private static String count(Path folder, String inputs, String... options) {
    List<String> arguments = new ArrayList<>(List.of("count"));
    Stream.of(inputs.split(" ")).forEach(name -> arguments.add(folder.resolve(name).toString()));
    arguments.addAll(List.of(options));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = Main.run(arguments, InputStream.nullInputStream(), out, err);
    assertThat(status).as(err.toString(UTF_8)).isZero();
    return out.toString(UTF_8);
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
            count(
                shell.folder,
                "lake",
                "-t whitespace --field text --field value --by lang --sort count".split(" ")))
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
    shell.run("gzip a.csv").ok();
    String expected =
        count(
            shell.folder,
            inputs.strip(),
            "--field=t",
            "--lowercase",
            "--normalize=nfkc",
            "-t",
            tokenizer);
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
