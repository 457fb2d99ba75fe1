package dev.wordmill.tokenizers.registry;

import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.Tokenizers;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;

/** Opens the jars that hold users' tokenizers. */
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
}
