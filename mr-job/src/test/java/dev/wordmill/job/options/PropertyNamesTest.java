package dev.wordmill.job.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.job.Jobs;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.storage.Property;
import dev.wordmill.text.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropertyNamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "wordmill.chunkCache, chunk-cache",
    "wordmill.chunk.cache, chunk-cache",
    "Wordmill.table-budget, table-budget",
    "wordmill.task.table_budget, table-budget",
    "wordmill.budget, table-budget",
    "wordmill.tokeniser, tokenizer",
    "wordmill.lower, lowercase",
    "wordmill.fields, field",
    "wordmill.overwite, overwrite"
  })
  void aMisspeltPropertyIsRefusedWithTheNearest(String key, String nearest) {
    assertThatThrownBy(() -> Jobs.count(Jobs.settings("whitespace", folder), key, "false"))
        .isInstanceOf(UsageException.class)
        .hasMessage("there is no property %s; did you mean wordmill.%s?", key, nearest);
  }

  @Test
  void everyOwnPropertyIsAccepted() {
    Configuration conf = new Configuration();
    List.of(JobOption.values()).forEach(option -> conf.set("wordmill." + option.key(), "x"));
    conf.set("wordmill.overwrite", "x");
    for (Property property : WordmillProperty.ALL) {
      property.set(conf, "x");
    }
    assertThatCode(() -> PropertyNames.check(conf)).doesNotThrowAnyException();
  }

  @Test
  void theSiteFileThatHasOneIsNamed() throws Exception {
    Path site =
        Files.writeString(
            folder.resolve("mapred-site.xml"),
            "<configuration><property name='wordmill.wholejar' value='true'/></configuration>");
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    try {
      assertThatThrownBy(
              () -> Cluster.at(new Cluster.Address(folder, Map.of(), null), PropertyNames::check))
          .hasMessageContainingAll(site.toString(), "wordmill.whole-jar");
    } finally {
      Thread.currentThread().setContextClassLoader(loader);
    }
  }

  @Test
  void aPropertyOfTheJobJarIsNotIgnoredSilentlyElsewhere() throws Exception {
    Configuration conf = new Configuration();
    conf.set("wordmill.lowercase", "true");
    Path text = Files.writeString(folder.resolve("a"), "Elm");
    assertThat(new JobRunner(conf).count(Jobs.settings("whitespace", text), counts -> {}).notes())
        .singleElement()
        .asString()
        .contains("wordmill.lowercase", "--lowercase");
  }
}
