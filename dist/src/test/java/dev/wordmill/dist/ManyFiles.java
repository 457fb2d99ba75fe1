package dev.wordmill.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.util.functional.RemoteIterators;

/**
 * {@code many:/} has a thousand folders of a thousand files of one word, each on one of three
 * workers. It can only list pages and read.
 */
public final class ManyFiles extends RawLocalFileSystem {
  private static final byte[] TEXT = "word\n".getBytes(UTF_8);

  @Override
  public URI getUri() {
    return URI.create("many:///");
  }

  @Override
  public Path getInitialWorkingDirectory() {
    return new Path("many:/");
  }

  @Override
  public FileStatus getFileStatus(Path path) {
    if (!path.isRoot()) {
      throw new UnsupportedOperationException("a call for one file");
    }
    return new FileStatus(0, true, 0, 0, 0, path);
  }

  @Override
  public RemoteIterator<LocatedFileStatus> listLocatedStatus(Path folder) {
    Stream<LocatedFileStatus> children =
        folder.isRoot()
            ? IntStream.range(0, 1000).mapToObj(ManyFiles::day)
            : IntStream.range(0, 1000).mapToObj(i -> file(1000 * dayOf(folder) + i));
    return RemoteIterators.remoteIteratorFromIterator(children.iterator());
  }

  private static LocatedFileStatus day(int number) {
    Path path = new Path("many:/warehouse-events-day=%04d".formatted(number));
    return new LocatedFileStatus(new FileStatus(0, true, 0, 0, 0, path), null);
  }

  private static int dayOf(Path folder) {
    return Integer.parseInt(folder.getName().replaceAll("\\D", ""));
  }

  private static LocatedFileStatus file(int number) {
    String[] host = {"worker" + (1 + number % 3)};
    Path path =
        new Path(
            "many:/warehouse-events-day=%04d/part-%07d-3f2a9c1e-77b0-4d6e.c000.txt"
                .formatted(number / 1000, number));
    return new LocatedFileStatus(
        new FileStatus(TEXT.length, false, 1, 128 << 20, 0, path),
        new BlockLocation[] {
          new BlockLocation(host, host, new String[] {"/rack/" + host[0]}, 0, TEXT.length)
        });
  }

  @Override
  public FSDataInputStream open(Path path, int buffer) {
    return new FSDataInputStream(
        new FSInputStream() {
          private int at;

          @Override
          public void seek(long position) {
            at = (int) position;
          }

          @Override
          public long getPos() {
            return at;
          }

          @Override
          public boolean seekToNewSource(long position) {
            return false;
          }

          @Override
          public int read() {
            return at < TEXT.length ? TEXT[at++] : -1;
          }
        });
  }
}
