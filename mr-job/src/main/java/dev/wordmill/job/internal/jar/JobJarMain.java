package dev.wordmill.job.internal.jar;

import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.util.List;
import org.apache.hadoop.util.ApplicationClassLoader;

/**
 * Starts {@link WordCount} in a class loader that looks into the job jar first, as its tasks are
 * started. zstd-jni cannot be shaded, and a cluster may have another version of it.
 */
public final class JobJarMain {
  private JobJarMain() {}

  public static void main(String[] args) throws Throwable {
    URL jar = JobJarMain.class.getProtectionDomain().getCodeSource().getLocation();
    ClassLoader own =
        new ApplicationClassLoader(
            new URL[] {jar}, Thread.currentThread().getContextClassLoader(), List.of());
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
