package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class JvmFactsTest {
  @Test
  void anAgentIsKnownByItsFileNameAlone() {
    assertThat(
            JvmFacts.agents(
                List.of(
                    "-Xmx1g",
                    "-javaagent:/home/ann/a:b/otel.jar=key=secret",
                    "-agentpath:/opt/libasyncProfiler.so=start,file=/tmp/x",
                    "-agentlib:jdwp=address=build7:5005",
                    "-Xrunjdwp:address=build7:5005",
                    "-XX:StartFlightRecording=filename=/home/ann/r.jfr")))
        .containsExactly("otel.jar", "libasyncProfiler.so", "jdwp", "jdwp", "Flight Recorder");
  }
}
