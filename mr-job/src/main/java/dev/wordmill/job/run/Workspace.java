package dev.wordmill.job.run;

import dev.wordmill.job.input.InputFile;
import dev.wordmill.job.input.InputFiles;
import dev.wordmill.job.input.Locations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/** A private folder for one job's files, where its tasks can reach it. It goes with the scratch. */
final class Workspace {
  private final Path root;
  private final FileSystem fs;
  private final Configuration conf;

  private Workspace(Path root, Configuration conf) throws IOException {
    this.conf = conf;
    fs = root.getFileSystem(conf);
    this.root = fs.makeQualified(root);
  }

  static Workspace in(Path parent, Scratch scratch, Configuration conf) throws IOException {
    Workspace space = new Workspace(new Path(parent, ".wordmill-" + UUID.randomUUID()), conf);
    if (Locations.isLocal(space.root)) {
      scratch.annex(java.nio.file.Path.of(space.root.toUri()));
    } else {
      scratch.onClose(() -> space.fs.delete(space.root, true));
    }
    if (!space.fs.mkdirs(parent) || !space.fs.mkdirs(space.root, new FsPermission("700"))) {
      throw new IOException("cannot write in " + parent.toUri().getPath() + "; check the folder");
    }
    return space;
  }

  Path counts() {
    return new Path(root, "counts");
  }

  Path notes() {
    return new Path(root, "notes");
  }

  /** Copies in the files that are on this machine, and returns a name for each file. */
  List<String> upload(InputFiles input) throws IOException {
    List<String> names = new ArrayList<>();
    for (InputFile file : input.files()) {
      Path path = file.path();
      if (file.isLocal()) {
        // HDFS allows no colon. The number keeps two files apart.
        path = new Path(root + "/in/" + names.size() + "/" + file.name().replace(':', '_'));
        try (InputStream in = file.open(0, conf);
            OutputStream out = fs.create(path)) {
          in.transferTo(out);
        }
      }
      names.add(path.toString());
    }
    return names;
  }

  /** The message, with uploaded files called by their own names. */
  String withOriginalNames(String message) {
    return message.replaceAll(Pattern.quote(root + "/in/") + "\\d+", "");
  }
}
