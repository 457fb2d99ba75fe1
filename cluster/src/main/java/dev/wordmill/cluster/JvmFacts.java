package dev.wordmill.cluster;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.util.VersionInfo;

/** Describes the JVM that this runs in, with nothing that names a person or a place. */
public final class JvmFacts {
  private JvmFacts() {}

  public static Map<String, String> own() {
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("os", properties("os.name", "os.version", "os.arch"));
    facts.put("jvm", properties("java.vm.name", "java.runtime.version", "java.vendor"));
    facts.put("jvm flags", String.join(" ", flags()));
    List<String> agents = agents(ManagementFactory.getRuntimeMXBean().getInputArguments());
    if (!agents.isEmpty()) {
      facts.put("agents", String.join(", ", agents));
    }
    facts.put("hadoop", VersionInfo.getVersion());
    return facts;
  }

  /** Its flags that bear on speed. */
  public static List<String> flags() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.matches("-X(m[xsn]\\w+|X:[+-]\\w+|X:\\w+=[\\d.]+[kmgKMG]?)"))
        .toList();
  }

  /**
   * The agents and profilers among a JVM's arguments, by file name alone. Their options may be
   * private.
   */
  static List<String> agents(List<String> arguments) {
    List<String> agents = new ArrayList<>();
    for (String argument : arguments) {
      Matcher agent =
          Pattern.compile("-(?:javaagent:|agentpath:|agentlib:|Xrun)((?<=Xrun)\\w+|[^=]*)")
              .matcher(argument);
      if (agent.lookingAt()) {
        agents.add(new File(agent.group(1)).getName());
      } else if (argument.startsWith("-XX:StartFlightRecording")) {
        agents.add("Flight Recorder");
      }
    }
    return agents;
  }

  private static String properties(String... names) {
    return Stream.of(names).map(System::getProperty).collect(joining(" "));
  }
}
