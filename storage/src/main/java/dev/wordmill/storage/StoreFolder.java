package dev.wordmill.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A folder on an object store, where each file appears whole but no two appear together. So the
 * _SUCCESS marker is removed first and written last.
 */
record StoreFolder(FileSystem fs, Path path) {
  /** Puts the files of a draft, which stays whole, in place of the old ones. */
  void replace(List<Path> old, Path draft, Configuration conf) throws IOException {
    FileSystem source = PlainLocalFileSystem.orOther(draft, conf);
    Map<Boolean, List<Path>> fresh =
        Stream.of(source.listStatus(draft))
            .map(FileStatus::getPath)
            .collect(Collectors.partitioningBy(JobFiles::isMarker));
    List<Path> stale = new ArrayList<>(old);
    delete(old.stream().filter(JobFiles::isMarker).toList());
    for (Path part : requireNonNull(fresh.get(false))) {
      upload(source, part);
      stale.removeIf(file -> file.getName().equals(part.getName()));
    }
    delete(stale);
    for (Path mark : requireNonNull(fresh.get(true))) {
      upload(source, mark);
    }
  }

  private void delete(List<Path> files) throws IOException {
    for (Path file : files) {
      fs.delete(file, false);
    }
  }

  private void upload(FileSystem source, Path file) throws IOException {
    try (InputStream in = source.open(file);
        OutputStream out = fs.create(new Path(path, file.getName()), true)) {
      in.transferTo(out);
    }
  }

  /** A job that fails may leave its committer's files, which would stand in the way of the next. */
  void removeIfUnfinished() throws IOException {
    if (fs.exists(path)
        && Stream.of(fs.listStatus(path))
            .allMatch(entry -> entry.isDirectory() && JobFiles.isMarker(entry.getPath()))) {
      fs.delete(path, true);
    }
  }
}
