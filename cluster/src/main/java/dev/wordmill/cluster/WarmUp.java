package dev.wordmill.cluster;

import java.io.IOException;
import java.io.StringWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** Loads the slow parts of Hadoop on another core, while the main thread reads its arguments. */
public final class WarmUp {
  private WarmUp() {}

  /**
   * Starts the loading. It also turns off Hadoop's metrics, so call it only in a process that runs
   * nothing else.
   */
  public static void start() {
    Thread thread =
        new Thread("warm-up") {
          @Override
          public void run() {
            try {
              load();
            } catch (IOException | RuntimeException e) {
              // The job meets the same fault, and reports it.
            }
          }
        };
    thread.setContextClassLoader(LeanDefaults.over(thread.getContextClassLoader()));
    thread.setDaemon(true);
    thread.start();
  }

  private static void load() throws IOException {
    UnstartedMetrics.install();
    Configuration conf = new Configuration();
    FileSystem.getFileSystemClass("file", conf);
    conf.writeXml(new StringWriter());
  }
}
