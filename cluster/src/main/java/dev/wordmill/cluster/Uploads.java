package dev.wordmill.cluster;

import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.storage.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Copies of this machine's input files, where a cluster's tasks can read them. */
public final class Uploads {
  private final Workspace space;
  private final Path folder;

  public Uploads(Workspace space) {
    this.space = space;
    folder = space.resolve("in");
  }

  /** The input, with a copy in place of each file that is on this machine. */
  InputFiles copy(InputFiles input, Configuration conf) throws IOException {
    List<InputFile> files = new ArrayList<>();
    for (InputFile file : input.files()) {
      if (!file.isLocal() || space.isLocal()) {
        files.add(file);
        continue;
      }
      // HDFS allows no colon. The number keeps two files apart.
      Path path = new Path(folder + "/" + files.size() + "/" + file.name().replace(':', '_'));
      try (InputStream in = file.open(0, conf);
          OutputStream out = space.create(path)) {
        in.transferTo(out);
      }
      files.add(
          InputFiles.list(List.of(path.toString()), conf).files().get(0).inGroup(file.group()));
    }
    return new InputFiles(files, input.notes());
  }

  /** The message, with the copies called by their own names. */
  public String withOriginalNames(String message) {
    return message.replaceAll(Pattern.quote(folder + "/") + "\\d+", "");
  }
}
