package dev.wordmill.job.internal.jar;

import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.util.ApplicationClassLoader;

/**
 * Starts {@link WordCount} in a class loader that prefers the job jar's classes to Hadoop's, as the
 * tasks' loader does. zstd-jni cannot be shaded, and a cluster may have another version of it.
 */
public final class JobJarMain {
  private JobJarMain() {}

  public static void main(String[] args) throws Throwable {
    URL core = JobJarMain.class.getProtectionDomain().getCodeSource().getLocation();
    List<URL> parts = new ArrayList<>();
    try (DirectoryStream<Path> lib = Files.newDirectoryStream(Path.of(core.toURI()).getParent())) {
      for (Path part : lib) {
        parts.add(part.toUri().toURL());
      }
    }
    ClassLoader own =
        new ApplicationClassLoader(
            parts.toArray(URL[]::new), Thread.currentThread().getContextClassLoader(), List.of());
    Thread.currentThread().setContextClassLoader(own);
    try {
      own.loadClass(JobJarMain.class.getPackageName() + ".WordCount")
          .getMethod("main", String[].class)
          .invoke(null, (Object) args);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
