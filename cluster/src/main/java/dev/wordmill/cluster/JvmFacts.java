package dev.wordmill.cluster;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    facts.put("hadoop", VersionInfo.getVersion());
    return facts;
  }

  /** Its flags that bear on speed. */
  public static List<String> flags() {
    return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.matches("-X(m[xsn]\\w+|X:[+-]\\w+|X:\\w+=[\\d.]+[kmgKMG]?)"))
        .toList();
  }

  private static String properties(String... names) {
    return Stream.of(names).map(System::getProperty).collect(joining(" "));
  }
}
