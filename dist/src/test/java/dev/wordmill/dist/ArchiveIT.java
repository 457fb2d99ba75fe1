package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the release archive holds. */
class ArchiveIT {
  /** Words from the terms of each licence, which a file that only names the licence lacks. */
  private static final Pattern TERMS =
      Pattern.compile(
          "(?i)Grant of Copyright License|Permission is hereby granted|Redistribution and use in"
              + "|Permission to use, copy|Contributor hereby grants|GNU General Public License is"
              + "|placed this library in the public domain");

  private static final List<Path> JARS = new ArrayList<>();
  private static final Map<Path, Path> LINKS = new HashMap<>();
  private static final Map<String, String> LICENCES = new HashMap<>();
  private static long bytes;

  @BeforeAll
  static void read() throws IOException {
    assumeTrue(System.getProperty("quick") == null, "-Dquick builds no archive");
    Path archive;
    try (DirectoryStream<Path> all = Files.newDirectoryStream(Shell.HOME.getParent(), "*.tar.gz")) {
      archive = all.iterator().next();
    }
    bytes = Files.size(archive);
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(archive), 1 << 16))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path file = Path.of(entry.getName().replaceFirst("[^/]*/", ""));
        if (entry.isSymbolicLink()) {
          LINKS.put(file, file.resolveSibling(entry.getLinkName()).normalize());
        } else if (file.startsWith("lib") && entry.getName().endsWith(".jar")) {
          JARS.add(file);
        } else if (file.startsWith("licenses")) {
          String text = new String(tar.readAllBytes(), UTF_8).replaceAll("\\s+", " ");
          LICENCES.merge(file.getName(1).toString(), text, String::concat);
        }
      }
    }
  }

  /** A jar's name up to its version. */
  private static String library(Path jar) {
    return jar.getFileName().toString().replaceFirst("(-\\d.*)?\\.jar", "");
  }

  @Test
  void itIsUnder210Megabytes() {
    assertThat(bytes).isLessThan(210_000_000);
  }

  @Test
  void noJarIsInItTwiceEvenInAnotherVersion() {
    assertThat(JARS)
        .extracting(jar -> jar.getFileName().toString().replaceFirst("-\\d[^-]*(?=-|\\.jar)", ""))
        .contains("hadoop-common.jar", "hadoop-common-tests.jar")
        .doesNotHaveDuplicates();
  }

  @Test
  void theMiniClusterLinksToHadoopsJarsButNotToThoseOfTheJob() {
    assertThat(JARS).containsAll(LINKS.values());
    assertThat(LINKS.keySet())
        .extracting(ArchiveIT::library)
        .contains("hadoop-common", "wordmill-mini-cluster")
        .doesNotContain("wordmill-mr-job", "wordmill-tokenizers", "icu4j", "lucene-core");
  }

  @Test
  void everyLibraryHasTheTextOfItsLicence() {
    assertThat(JARS)
        .extracting(ArchiveIT::library)
        .isNotEmpty()
        .filteredOn(library -> !TERMS.matcher(LICENCES.getOrDefault(library, "")).find())
        .as("libraries that need a row in dist/src/main/licenses/libraries.txt")
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "wordmill-tokenizers, Attribution-ShareAlike 4.0 International Public License",
    "wordmill-tokenizers, Universal Dependencies",
    "jieba-analysis, Sun Junyi",
    "icu4j, cjdict",
    "lucene-analysis-kuromoji, mecab-ipadic",
    "lucene-analysis-nori, mecab-ko-dic",
    "jtokkit, OpenAI",
    "opennlp-models-langdetect, Grant of Copyright License"
  })
  void soDoTheModelsAndWordLists(String library, String words) {
    assertThat(LICENCES.get(library)).contains(words);
  }
}
