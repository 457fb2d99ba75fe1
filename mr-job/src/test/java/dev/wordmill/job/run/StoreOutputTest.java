package dev.wordmill.job.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.job.Jobs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreOutputTest {
  @TempDir Path folder;

  /**
   * A local folder that passes for an object store. It notes what is made and removed, and cannot
   * rename.
   */
  public static final class Store extends RawLocalFileSystem {
    static final List<String> STEPS = new ArrayList<>();

    @Override
    public URI getUri() {
      return URI.create("store:///");
    }

    @Override
    public FSDataOutputStream create(org.apache.hadoop.fs.Path file, boolean overwrite)
        throws IOException {
      STEPS.add("+" + file.getName());
      return super.create(file, overwrite);
    }

    @Override
    public boolean delete(org.apache.hadoop.fs.Path file, boolean recursive) throws IOException {
      STEPS.add("-" + file.getName());
      return super.delete(file, recursive);
    }

    @Override
    public boolean rename(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to) {
      throw new UnsupportedOperationException();
    }
  }

  @Test
  void theMarkGoesFirstAndComesLastAndNothingIsRenamed() throws Exception {
    Path out = Files.createDirectory(folder.resolve("out"));
    for (String old : List.of("_SUCCESS", "part-r-00000", "part-r-00001")) {
      Files.writeString(out.resolve(old), "old\t1\n");
    }
    Configuration conf = new Configuration();
    conf.setClass("fs.store.impl", Store.class, RawLocalFileSystem.class);
    conf.set("mapreduce.outputcommitter.factory.scheme.store", "any");
    new JobRunner(conf)
        .writeTo(
            Jobs.settings("whitespace", Files.writeString(folder.resolve("in"), "a a")),
            "store:" + out,
            true,
            counts -> {});
    assertThat(Store.STEPS.stream().distinct())
        .containsExactly("-_SUCCESS", "+part-r-00000", "-part-r-00001", "+_SUCCESS");
    assertThat(out.resolve("part-r-00000")).hasContent("a\t2");
  }
}
