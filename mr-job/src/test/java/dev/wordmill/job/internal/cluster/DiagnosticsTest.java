package dev.wordmill.job.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiagnosticsTest {
  @Test
  void theCauseIsNotLeftOut() {
    assertThat(
            Diagnostics.brief(
                "[2027-01-04 13:09]Exception from container-launch.\nExit code: 1\nLast 4096 bytes of stderr :\nUnrecognized option: -Xnope\nError: no JVM"))
        .isEqualTo("Exception from container-launch. (Unrecognized option: -Xnope)");
    assertThat(
            Diagnostics.brief("Error: outer\n\tat a\nCaused by: middle\nCaused by: root\n\tat b"))
        .isEqualTo("Error: outer (root)");
    assertThat(Diagnostics.brief(null)).isEmpty();
  }
}
