package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.wordmill.datasets.generate.Manifest;
import dev.wordmill.datasets.generate.Recipe;
import dev.wordmill.harness.bench.Suite;
import dev.wordmill.planner.calibrate.Validation;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.results.Documents;
import dev.wordmill.results.Results;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * What users stored with a release opens whole, and the programs of its docs still run. A subclass
 * names the release, and tests the files that only it has.
 */
abstract class PinnedRelease {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The fields that have another form now, each of which has a test of its own. */
  private static final Set<String> MIGRATED = Set.of("formatVersion", "options");

  private final Path released;
  @AutoClose final Shell shell = Shell.warm();
  final Path folder = shell.folder;

  PinnedRelease(String version) {
    released = Shell.RELEASED.resolveSibling("release-" + version);
  }

  @BeforeEach
  void copyTheFiles() throws Exception {
    shell.run("cp -r '%s'/* .".formatted(released)).ok();
  }

  /** Every value of the stored file is at its place in what was read, which may have more. */
  private void assertWhole(String name, Object read) throws IOException {
    assertHolds(JSON.readTree(Documents.toJson(read)), stored(name), name);
  }

  private JsonNode stored(String name) throws IOException {
    return JSON.readTree(released.resolve(name).toFile());
  }

  private static void assertHolds(JsonNode now, JsonNode stored, String where) {
    if (stored.isObject()) {
      stored.properties().stream()
          .filter(field -> !MIGRATED.contains(field.getKey()))
          .forEach(
              field ->
                  assertHolds(
                      now.path(field.getKey()), field.getValue(), where + "." + field.getKey()));
    } else if (stored.isArray()) {
      assertThat(now.size()).as(where).isEqualTo(stored.size());
      for (int i = 0; i < stored.size(); i++) {
        assertHolds(now.get(i), stored.get(i), where + "[" + i + "]");
      }
    } else {
      assertThat(now).as(where).isEqualTo(stored);
    }
  }

  void assertResultsOpenReportAndCompare(String run) throws Exception {
    assertWhole(run + "/results.json", Results.read(folder.resolve(run)));
    shell.run("wordmill report %s; wordmill compare %1$s %1$s".formatted(run)).ok();
    assertThat(folder.resolve(run).resolve("report.html")).isNotEmptyFile();
  }

  /** The arguments are those of {@code reproduce}. */
  void assertReproduces(String arguments) throws Exception {
    assertThat(shell.run("wordmill reproduce " + arguments + " -o again").ok())
        .contains("The datasets and the answers are the same.");
  }

  @Test
  void aSuiteOpensAsItWasRun() throws IOException {
    JsonNode stored = stored("jobs/results.json").get("suite");
    JsonNode suite =
        JSON.readTree(Documents.toJson(Suite.load(folder.resolve("suite.yaml").toString())));
    // Control rows may follow the suite's own entries.
    ArrayNode jobs = (ArrayNode) suite.get("jobs");
    while (jobs.size() > stored.get("jobs").size()) {
      assertThat(jobs.remove(jobs.size() - 1).get("combiners")).hasToString("[\"in-mapper\"]");
    }
    assertHolds(suite, stored, "suite");
  }

  @ParameterizedTest
  @ValueSource(strings = {"profile-sample.json", "profile-history.json"})
  void profilesOpenAndPlanOverAnOldPage(String name) throws Exception {
    assertWhole(name, Profile.read(folder.resolve(name)));
    String plan =
        "wordmill plan --profile %s --save-profile %1$s --size 1TB --nodes 10 --json -o page";
    assertThat(shell.run(plan.formatted(name)).json().get("wallSeconds").asDouble()).isPositive();
  }

  @Test
  void aValidationOpens() throws IOException {
    assertWhole("validation.json", Validation.read(folder.resolve("validation.json")));
  }

  @Test
  void oldStatsAreReplaced() throws Exception {
    shell.run("wordmill count suite.yaml --stats stats.json").ok();
    assertThat(shell.run("cat stats.json").json().get("jobId"))
        .isNotEqualTo(stored("stats.json").get("jobId"));
  }

  /** The options of {@code dataset generate} name the sample, if the recipe has one. */
  void assertSameBytes(String kind, String sampleOptions) throws Exception {
    String name = "manifests/" + kind + ".json";
    Manifest manifest = JSON.readValue(folder.resolve(name).toFile(), Manifest.class);
    assertWhole(name, manifest);
    Recipe recipe = manifest.recipe();
    String text =
        switch (kind) {
          case "like" -> sampleOptions;
          case "distinct" -> "--vocabulary distinct";
          case "vocabulary" -> "--vocabulary " + recipe.vocabulary() + " --skew " + recipe.skew();
          default -> "--lang " + recipe.lang();
        };
    String generate =
        "wordmill dataset generate %s --size %s --seed %s --files %s -o d"
            .formatted(text, recipe.bytes(), recipe.seed(), recipe.files());
    assertThat(shell.run(generate + "; cat d/text-* | sha256sum").ok())
        .startsWith(manifest.sha256());
    assertHolds(shell.run("cat d/_manifest.json").json(), stored(name), name);
  }

  @Test
  void theProgramsOfItsDocsCompileAndRun() throws Exception {
    shell.environment.put("TESTS", System.getProperty("java.class.path"));
    assertThat(
            shell
                .run(
                    """
                    mkdir -p classes/META-INF/services books; echo '#a b #a' > books/a
                    grep -l 'implements TokenizerProvider' examples/* | xargs basename -s .java > classes/META-INF/services/dev.wordmill.tokenizers.TokenizerProvider
                    javac -proc:none -encoding UTF-8 -cp "$LIB/*:$TESTS" -d classes examples/*.java
                    jar cf plugins.jar -C classes .
                    wordmill count books --plugin plugins.jar -t hashtags
                    for program in CutWords CountBooks; do java -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp "classes:$LIB/*" $program; done
                    """)
                .ok())
        .isEqualTo("#a\t2\n[你好, hadoop]\n[Count[word=a, count=2], Count[word=b, count=1]]\n");

    ClassLoader own = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader plugin =
        new URLClassLoader(new URL[] {folder.resolve("plugins.jar").toUri().toURL()}, own)) {
      Thread.currentThread().setContextClassLoader(plugin);
      Object test = ReflectionSupport.newInstance(plugin.loadClass("HashtagsTest"));
      assertThat(
              AnnotationSupport.findAnnotatedMethods(
                  test.getClass(), Test.class, HierarchyTraversalMode.TOP_DOWN))
          .isNotEmpty()
          .allSatisfy(method -> ReflectionSupport.invokeMethod(method, test));
      assertOtherPlugins(Tokenizers.load());
    } finally {
      Thread.currentThread().setContextClassLoader(own);
    }
  }

  /** Tests the plug-ins that this release's docs have beside {@code hashtags}. */
  void assertOtherPlugins(Tokenizers registry) throws IOException {}
}
