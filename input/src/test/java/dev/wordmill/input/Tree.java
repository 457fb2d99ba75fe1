package dev.wordmill.input;

import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** A folder of files, which can be listed directly or through one of Hadoop's file systems. */
final class Tree {
  enum Access {
    LOCAL,
    HADOOP
  }

  private static final String VIEW = "viewfs://test";

  private final Path root;
  private final Configuration conf = new Configuration(false);

  Tree(Path root) {
    this.root = root;
    conf.setBoolean("fs.viewfs.impl.disable.cache", true);
    mount("/tree", "");
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  void touch(String... names) throws IOException {
    for (String name : names) {
      write(name, "word\n");
    }
  }

  void mount(String point, String name) {
    conf.set("fs.viewfs.mounttable.test.link." + point, root.resolve(name).toUri().toString());
  }

  InputFiles list(Access access, InputOptions options, String... names) throws IOException {
    String prefix = access == Access.LOCAL ? root + "/" : VIEW + "/tree/";
    return InputFiles.list(Stream.of(names).map(name -> prefix + name).toList(), options, conf);
  }

  /** The files that would be read, by their paths in the tree. */
  List<String> read(Access access, String... names) throws IOException {
    return names(list(access, InputOptions.DEFAULT, names));
  }

  List<String> names(InputFiles files) {
    return files.files().stream()
        .map(InputFile::name)
        .map(name -> name.replace(root + "/", "").replace(VIEW + "/tree/", "").replace(VIEW, ""))
        .toList();
  }

  /** The files behind a path of the mount table. */
  List<String> viewed(String path) throws IOException {
    return names(InputFiles.list(List.of(VIEW + path), conf));
  }
}
