package dev.wordmill.harness.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.storage.Scratch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChildTest {
  @ParameterizedTest
  @CsvSource({
    "echo wordmill: bad option >&2; echo See help >&2; exit 2, bad option (exit status 2)",
    "echo first >&2; echo last >&2; exit 1, last (exit status 1)",
    "exit 137, no message (exit status 137)"
  })
  void aFailureKeepsItsCause(String script, String message) throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Child child = Child.run(List.of("sh", "-c", script), Duration.ofMinutes(1), scratch);
      assertThatThrownBy(child::orThrow).hasMessage(message);
    }
  }

  @Test
  void aProcessThatOutlastsItsTimeIsEndedAndFailsWhateverItsStatus() throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Child child = Child.run(List.of("sleep", "600"), Duration.ZERO, scratch);

      assertThatThrownBy(child::orThrow).hasMessage("a run took too long, and was stopped");
      assertThatThrownBy(new Child(child.timedOut(), 0, 1, 1, 0, 0, 0, "")::orThrow)
          .hasMessageContaining("too long");
    }
  }

  @Test
  void aProcessHasThisJdkAndKeepsItsFilesInTheScratchFolder() throws Exception {
    try (Scratch scratch = Scratch.create()) {
      Child child =
          Child.run(
              List.of("sh", "-c", "echo $JAVA_HOME $TMPDIR $MORE >&2"),
              Map.of("MORE", "x"),
              Duration.ofMinutes(1),
              scratch);

      assertThat(child.lastError())
          .isEqualTo(System.getProperty("java.home") + " " + scratch.path() + " x");
    }
  }
}
