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

  /** The registry with these plug-ins, which this thread's jobs see from now on too. */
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
