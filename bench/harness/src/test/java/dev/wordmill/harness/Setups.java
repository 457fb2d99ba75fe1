package dev.wordmill.harness;

import static java.util.stream.Collectors.toMap;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Setups for tests. */
public final class Setups {
  private Setups() {}

  /** On the local runner, with properties that are each {@code KEY=VALUE}. */
  public static Setup local(String... properties) throws IOException {
    Map<String, String> given =
        Stream.of(properties)
            .map(one -> one.split("=", 2))
            .collect(toMap(one -> one[0], one -> one[1]));
    return new Setup(
        JobOptions.BLANK,
        List.of(),
        Map.of(),
        Cluster.at(new Cluster.Address(null, given, null), conf -> {}),
        Tokenizers.load());
  }

  /** For what is decided before a cluster is reached, as there is none. */
  public static Setup yarn() throws IOException {
    return local("mapreduce.framework.name=yarn");
  }

  public static Setup withWords(Setup setup, UnaryOperator<WordRules> change) {
    return setup.with(setup.job().withWords(change.apply(setup.job().words())));
  }

  public static Setup withTokenizers(Setup setup, String... tokenizers) {
    return new Setup(
        setup.job(), List.of(tokenizers), setup.files(), setup.cluster(), setup.registry());
  }

  public static Setup withFiles(Setup setup, String option, Path... files) {
    return new Setup(
        setup.job(),
        setup.tokenizers(),
        Map.of(option, List.of(files)),
        setup.cluster(),
        setup.registry());
  }
}
