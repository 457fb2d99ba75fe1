package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each {@code console} block of the docs, and compares what it prints with what is shown. */
class DocsIT {
  @AutoClose private final Shell shell = Shell.warm();
  private final Path folder = shell.folder;

  static Stream<String> pages() throws IOException {
    return Stream.concat(
            Stream.of("README.md"),
            Stream.of(Shell.PROJECT.resolve("docs").toFile().list()).map(name -> "docs/" + name))
        .filter(name -> name.endsWith(".md"))
        .sorted();
  }

  /** A block of {@code text} shows output that depends on the machine, and is not run. */
  @ParameterizedTest
  @MethodSource("pages")
  void aPageShowsOutputAndItIsTrue(String page) throws Exception {
    assertThat(Files.readString(Shell.PROJECT.resolve(page)))
        .containsPattern("```(console|text)\n\\$ ");
    shell.environment.put("PROJECT", Shell.PROJECT.toString());
    shell
        .run(
            "cp -r \"$PROJECT/docs\" .; mkdir results; cp -r \"$PROJECT/results/published\" results; ln -s \"$(command -v wordmill)\" .")
        .ok();
    if (page.equals("docs/plugins.md")) {
      shell.buildPlugin();
      shell.buildLemmas();
    }
    String hadoop =
        "hadoop() { shift 2; " + Shell.hadoopJar("\"$LIB\"") + "\"$@\" 2>&1 | tail -n 1; }\n";
    for (String block : Shell.examples(page, "console")) {
      for (String step : block.substring(2).split("(?m)^\\$ ")) {
        String[] parts = step.split("\n", 2);
        String printed = shell.run(hadoop + "exec 2>&1\n" + parts[0]).out();
        assertThat(timeless(printed)).as(parts[0]).isEqualTo(timeless(parts[1]));
      }
    }
  }

  private static String timeless(String output) {
    return output.replaceAll("in [\\d.]+ s\n", "in some s\n").stripTrailing();
  }
}
