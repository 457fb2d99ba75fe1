package dev.wordmill.harness.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.results.CpuProfile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import one.convert.Arguments;
import one.convert.FlameGraph;

/** How often each stack was sampled. No frame holds a path. */
public final class StackSamples {
  private static final int TOP_FRAMES = 5;
  private static final String SIGNATURE = "<!-- A flame graph of wordmill bench -->\n";
  private static final Pattern LINE = Pattern.compile("(.+) (\\d{1,18})");

  /** Native code with no symbols is named by its library's path. */
  private static final Pattern FOLDERS = Pattern.compile("(?<=^|;)[^;]*/");

  /** How a Java method ran: interpreted, compiled or inlined. It colours the frame. */
  private static final Pattern TIER = Pattern.compile("_\\[\\w]$");

  private final Map<String, Long> stacks = new TreeMap<>();

  private StackSamples() {}

  /** Reads collapsed stacks: lines of {@code outer;inner COUNT}. */
  static StackSamples parse(String collapsed) {
    StackSamples samples = new StackSamples();
    for (String line : collapsed.lines().toList()) {
      Matcher parts = LINE.matcher(line);
      if (parts.matches()) {
        String stack = FOLDERS.matcher(parts.group(1)).replaceAll("");
        samples.stacks.merge(stack, Long.parseLong(parts.group(2)), Long::sum);
      }
    }
    return samples;
  }

  public boolean isEmpty() {
    return stacks.isEmpty();
  }

  /** The frames with the most samples of their own, the largest first. */
  public List<CpuProfile.Frame> topFrames() {
    Map<String, Long> own = new HashMap<>();
    stacks.forEach(
        (stack, count) -> {
          String innermost = stack.substring(stack.lastIndexOf(';') + 1);
          own.merge(TIER.matcher(innermost).replaceFirst(""), count, Long::sum);
        });
    double all = own.values().stream().mapToLong(count -> count).sum();
    return own.entrySet().stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(TOP_FRAMES)
        .map(frame -> new CpuProfile.Frame(frame.getKey(), frame.getValue() / all))
        .toList();
  }

  /** A page that loads nothing else. */
  public String flameGraph(String title) throws IOException {
    Arguments options = new Arguments();
    options.title = title.replace("&", "&amp;").replace("<", "&lt;");
    FlameGraph graph = new FlameGraph(options);
    StringBuilder collapsed = new StringBuilder();
    stacks.forEach(
        (stack, count) -> collapsed.append(stack).append(' ').append(count).append('\n'));
    graph.parseCollapsed(new StringReader(collapsed.toString()));
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    graph.dump(new PrintStream(page, true, UTF_8));
    return page.toString(UTF_8) + SIGNATURE;
  }

  /** Whether {@link #flameGraph} made this file. */
  public static boolean isFlameGraph(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8).endsWith(SIGNATURE);
  }
}
