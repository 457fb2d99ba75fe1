package dev.wordmill.job.run;

import dev.wordmill.job.input.InputFile;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.input.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;

/**
 * The folder that a user named for the counts. It appears whole, by a rename, after the job has
 * succeeded; until then nothing there is touched.
 */
final class OutputFolder {
  private static final Pattern JOB_FILE =
      Pattern.compile("\\.?(_SUCCESS|part-([mr]-)?\\d{5,})(\\.\\w+)*");

  private final String name;
  private final boolean overwrite;
  private final Configuration conf;
  private final FileSystem fs;
  private final Path path;

  OutputFolder(String name, boolean overwrite, Configuration conf) throws IOException {
    this.name = name;
    this.overwrite = overwrite;
    this.conf = conf;
    java.nio.file.Path local = Locations.local(name, conf);
    Path given = local == null ? new Path(name) : Locations.of(real(local.toAbsolutePath()));
    fs = given.getFileSystem(conf);
    path = fs.makeQualified(given);
    checkReplaceable();
  }

  private static java.nio.file.Path real(java.nio.file.Path path) throws IOException {
    java.nio.file.Path parent = path.getParent();
    return Files.exists(path) || parent == null
        ? path.toRealPath()
        : real(parent).resolve(path.getFileName());
  }

  Path path() {
    return path;
  }

  private boolean checkReplaceable() throws IOException {
    if (!fs.exists(path)) {
      return false;
    }
    if (!overwrite) {
      throw new IOException(
          "the output " + name + " exists already; name a new folder, or give --overwrite");
    }
    FileStatus[] files = fs.listStatus(path);
    boolean ofAJob = fs.getFileStatus(path).isDirectory() && !path.isRoot();
    for (FileStatus file : files) {
      ofAJob &= file.isFile() && JOB_FILE.matcher(file.getPath().getName()).matches();
    }
    if (!ofAJob || (files.length > 0 && !fs.exists(new Path(path, "_SUCCESS")))) {
      throw new IOException(
          name + " is not just a job's output, so it is not replaced; name another folder");
    }
    return true;
  }

  void checkHoldsNone(InputFiles input) throws IOException {
    if (!fs.exists(path)) {
      return;
    }
    for (InputFile file : input.files()) {
      Path real =
          file.isLocal()
              ? Locations.of(java.nio.file.Path.of(file.path().toUri()).toRealPath())
              : file.path();
      // Two spellings of a host may be one cluster, so only the paths are compared.
      if (Locations.isLocal(path) == file.isLocal()
          && real.getParent().toUri().getPath().equals(path.toUri().getPath())) {
        throw new IOException(
            "the output " + name + " holds the input " + file.name() + "; name another folder");
      }
    }
  }

  /** Puts finished counts in place, from a workspace on any file system. */
  void commit(Path counts, Scratch scratch) throws IOException {
    Path ready = counts;
    if (Locations.isLocal(path) != Locations.isLocal(counts)) {
      ready = Workspace.in(path.getParent(), scratch, conf).counts();
      FileUtil.copy(counts.getFileSystem(conf), counts, fs, ready, false, conf);
    }
    Path finished = ready;
    scratch.beforeRemoval(() -> swapIn(finished));
  }

  private void swapIn(Path ready) throws IOException {
    if (!checkReplaceable()) {
      move(ready, path);
      return;
    }
    // A kill between the two moves leaves the old output whole, under this name.
    Path old = new Path(path + ".replaced-" + UUID.randomUUID());
    move(path, old);
    try {
      move(ready, path);
    } catch (IOException e) {
      move(old, path);
      throw e;
    }
    fs.delete(old, true);
  }

  private void move(Path from, Path to) throws IOException {
    if (Locations.isLocal(to)) {
      Files.move(java.nio.file.Path.of(from.toUri()), java.nio.file.Path.of(to.toUri()));
    } else if (!fs.rename(from, to) || fs.delete(new Path(to, from.getName()), true)) {
      // Onto a folder that another run has just made, Hadoop moves inside it.
      throw new IOException("cannot make " + to + "; is another job writing it?");
    }
  }
}
