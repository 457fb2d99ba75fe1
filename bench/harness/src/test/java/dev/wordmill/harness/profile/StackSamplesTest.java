package dev.wordmill.harness.profile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.results.CpuProfile.Frame;
import org.junit.jupiter.api.Test;

class StackSamplesTest {
  @Test
  void theTopFiveFramesAreThoseWithMostSamplesOfTheirOwn() {
    StackSamples samples =
        StackSamples.parse(
            """
            main;A.sort_[j] 30
            main;other;A.sort_[i] 20
            main;operator new 25
            main;c 10
            main;b 10
            main;d 4
            main 1
            """);

    assertThat(samples.topFrames())
        .containsExactly(
            new Frame("A.sort", 0.5),
            new Frame("operator new", 0.25),
            new Frame("b", 0.1),
            new Frame("c", 0.1),
            new Frame("d", 0.04));
  }

  @Test
  void aLibraryIsNamedWithoutItsFolders() throws Exception {
    StackSamples samples = StackSamples.parse("/home/alice/bin/java;run;/home/alice/x y/libz.so 3");

    assertThat(samples.topFrames()).containsExactly(new Frame("libz.so", 1));
    assertThat(samples.flameGraph("row")).contains("libz.so", "java'").doesNotContain("alice");
  }

  @Test
  void aTitleStaysText() throws Exception {
    assertThat(StackSamples.parse("main 1").flameGraph("<b>&")).contains("<h1>&lt;b>&amp;</h1>");
  }
}
