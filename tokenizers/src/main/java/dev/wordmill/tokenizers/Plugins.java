package dev.wordmill.tokenizers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** Finds users' tokenizers through {@link ServiceLoader}, and holds them to the contract. */
public final class Plugins {
  private static final String SERVICE = "META-INF/services/" + TokenizerProvider.class.getName();

  private Plugins() {}

  /**
   * A class loader for plug-in jars, to give to {@link Tokenizers#load(ClassLoader)}.
   *
   * @throws TokenizerException if one is not a jar, or none registers a tokenizer
   */
  public static ClassLoader loader(List<Path> jars) {
    List<URL> urls = new ArrayList<>();
    boolean registers = jars.isEmpty();
    for (Path jar : jars) {
      try (JarFile file = new JarFile(jar.toFile())) {
        registers |= file.getEntry(SERVICE) != null;
        urls.add(jar.toUri().toURL());
      } catch (IOException e) {
        throw new TokenizerException("the plug-in " + jar + " is missing or not a jar", e);
      }
    }
    if (!registers) {
      throw new TokenizerException(
          "the plug-in " + jars.get(0) + " registers no tokenizer; name its class in " + SERVICE);
    }
    ClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), Plugins.class.getClassLoader());
    Tokenizers.load(loader).all(); // Fails now, not in a task.
    return loader;
  }

  /** Adds the plug-ins to the tokenizers that are known. */
  static void addTo(List<TokenizerProvider> known, ClassLoader loader) {
    try {
      for (TokenizerProvider plugin : ServiceLoader.load(TokenizerProvider.class, loader)) {
        String name = String.valueOf(plugin.name());
        if (!name.matches("[\\w.+-]+")
            || known.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
          throw new TokenizerException(
              "the plug-in %s needs a name of its own, in letters, digits and hyphens, not '%s'"
                  .formatted(plugin.getClass().getName(), name));
        }
        known.add(new Guarded(plugin));
      }
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new TokenizerException("a plug-in cannot be loaded: " + e.getMessage(), e);
    }
  }

  /** Names the class when a plug-in throws or gives a bad span. */
  private record Guarded(TokenizerProvider plugin) implements TokenizerProvider {
    @Override
    public String name() {
      return plugin.name();
    }

    @Override
    public String description() {
      return plugin.description();
    }

    @Override
    public Scope scope(WordRules rules) {
      return plugin.scope(rules);
    }

    @Override
    public boolean segments() {
      return plugin.segments();
    }

    @Override
    public Tokenizer create(WordRules rules) {
      Tokenizer tokenizer;
      try {
        tokenizer = plugin.create(rules);
      } catch (RuntimeException | LinkageError e) {
        throw failed(e);
      }
      return (line, start, end, sink) -> {
        try {
          tokenizer.tokenize(
              line,
              start,
              end,
              (utf8, from, to) -> {
                boolean inside = utf8 == line && start <= from && from < to && to <= end;
                if (!inside || Utf8.isTrail(line[from]) || (to < end && Utf8.isTrail(line[to]))) {
                  throw new IllegalStateException(
                      "a word is not a span of whole characters of the line");
                }
                sink.accept(line, from, to);
              });
        } catch (UncheckedIOException e) {
          throw e; // The sink's.
        } catch (RuntimeException | LinkageError e) {
          throw failed(e);
        }
      };
    }

    private TokenizerException failed(Throwable e) {
      return new TokenizerException(
          "the plug-in " + plugin.getClass().getName() + " failed: " + e, e);
    }
  }
}
