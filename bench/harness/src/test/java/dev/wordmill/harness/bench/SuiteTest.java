package dev.wordmill.harness.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.results.Variant;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {

  @ParameterizedTest
  @ValueSource(strings = {"quick", "combiner", "standard", "peers"})
  void builtInSuitesHaveEveryMode(String name) throws IOException {
    assertThat(Suite.load(name).variants(Suite.GENERATED, Target.LOCAL))
        .extracting(Variant::combiner)
        .contains("none", "hadoop", "in-mapper");
  }

  @Test
  void everyValueIsCrossed() throws IOException {
    String text =
        "jobs:\n- {datasets: [en, ja], sizes: [1MB, 2MB], slots: [1, 2], properties: {mapreduce.task.io.sort.mb: [10, 20]}}";
    assertThat(Suite.parse("s", text).variants(Suite.GENERATED, Target.LOCAL)).hasSize(16);
    assertThat(Suite.parse("s", text).variants(99, Target.LOCAL)).hasSize(4);
  }

  @Test
  void theDefaultShuffleIsDirectOnlyForALocalInMapperJob() throws IOException {
    Suite suite = Suite.parse("s", "jobs: [{datasets: en, combiners: [none, in-mapper]}]");
    assertThat(suite.variants(Suite.GENERATED, Target.LOCAL))
        .extracting(Variant::mode)
        .containsExactly("none", "in-mapper + cache + direct");
    assertThat(suite.variants(Suite.GENERATED, Target.CLUSTER))
        .extracting(Variant::mode)
        .containsExactly("none", "in-mapper + cache");
  }

  @Test
  void aClusterHasNoSlotsToVary() throws IOException {
    Suite suite = Suite.parse("s", "jobs: [{datasets: en, slots: [1, 2]}]");
    assertThat(suite.withoutSlots().variants(Suite.GENERATED, Target.LOCAL))
        .extracting(Variant::slots)
        .containsExactly(0);
  }

  @Test
  void skewIsOneUnlessGiven() throws IOException {
    Suite suite =
        Suite.parse("s", "datasets: {a: {vocabulary: 9}, b: {vocabulary: 9, skew: 0}}\njobs: [{}]");
    assertThat(suite.recipe("a", 99).skew()).isEqualTo(1);
    assertThat(suite.recipe("b", 99).skew()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "jobs: [{tokeniser: icu}]|jobs[0].tokeniser",
        "jobs: [{combiners: some}]|no combiner mode 'some'",
        "jobs: [{slots: two}]|jobs[0].slots",
        "jobs: [{datasets: fr}]|dataset 'fr'",
        "jobs: [{properties: {fs.s3a.secret.key: x}}]|private",
        "jobs: [{properties: {mapreduce.task.profile.params: -agentlib:x}}]|private",
        "jobs: [{properties: {io.compression.codecs: a.Codec}}]|private",
        "jobs: [{properties: {mapreduce.cluster.local.dir: 1}}]|private",
        "jobs: [{properties: {yarn.resourcemanager.hostname: 2130706433}}]|private",
        "jobs: [{properties: {mapreduce.a=b: 1}}]|private",
        "jobs: [{properties: {wordmill.lowercase: true}}]|for the job jar",
        "jobs: [{properties: {wordmill.tablebudget: 1MB}}]|wordmill.table-budget",
        "trials: 3|jobs needs"
      })
  void aBadSuiteIsRefusedWithItsField(String text, String message) {
    assertThatThrownBy(() -> Suite.parse("s.yaml", text))
        .hasMessageContainingAll("s.yaml", message);
  }
}
