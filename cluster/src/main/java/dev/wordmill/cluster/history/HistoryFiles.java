package dev.wordmill.cluster.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.storage.OutputFile;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.v2.jobhistory.JobHistoryUtils;
import org.apache.hadoop.security.AccessControlException;

/** Fetches and recognises the {@code .jhist} files that {@link JobHistory} reads. */
public final class HistoryFiles {
  private HistoryFiles() {}

  /** Whether a file is a job's history. */
  public static boolean isHistory(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(12), ISO_8859_1).matches("(?s)Avro-(Binary|Json)\n.*");
    }
  }

  /** Copies a finished job's history from where the cluster keeps it. */
  public static void fetch(String jobId, Configuration conf, OutputFile file) throws IOException {
    // The history server moves it from the first of these places to the second.
    String own = JobHistoryUtils.getHistoryIntermediateDoneDirForUser(conf);
    String done = JobHistoryUtils.getConfiguredHistoryServerDoneDirPrefix(conf);
    try {
      if (!copy(own, jobId, conf, file) && !copy(done + "/*/*/*/*", jobId, conf, file)) {
        throw new IOException(
            "the cluster shows no history of " + jobId + "; ask its history server");
      }
    } catch (AccessControlException e) {
      throw new IOException(
          "%s succeeded, but you may not read its history; ask an administrator for its .jhist file from %s"
              .formatted(jobId, done),
          e);
    }
  }

  private static boolean copy(String folder, String jobId, Configuration conf, OutputFile file)
      throws IOException {
    var pattern = new org.apache.hadoop.fs.Path(folder, jobId + "-*.jhist");
    FileSystem fs = pattern.getFileSystem(conf);
    FileStatus[] found = fs.globStatus(pattern);
    if (found == null || found.length == 0) {
      return false;
    }
    try (InputStream in = fs.open(found[0].getPath())) {
      file.write(in.readAllBytes());
      return true;
    } catch (FileNotFoundException moved) {
      return false;
    }
  }
}
