package dev.wordmill.cli.options;

import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.registry.Plugins;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --plugin} option. */
public final class PluginOption {
  @Option(
      names = "--plugin",
      order = 208,
      paramLabel = "JAR",
      description = "A jar with more tokenizers. May be repeated.")
  List<Path> jars = new ArrayList<>();

  private @Nullable Tokenizers registry;

  /**
   * Loads the tokenizers once. The plug-in jars become this thread's context class loader, which
   * Hadoop passes on to local tasks, until {@code Main.run} returns.
   */
  public Tokenizers registry() {
    if (registry == null) {
      if (!jars.isEmpty()) {
        Thread.currentThread().setContextClassLoader(Plugins.loader(jars));
      }
      registry = Tokenizers.load();
    }
    return registry;
  }
}
