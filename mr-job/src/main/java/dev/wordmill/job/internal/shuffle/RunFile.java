package dev.wordmill.job.internal.shuffle;

import dev.wordmill.cluster.JobProperty;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.IFileInputStream;
import org.apache.hadoop.mapred.IFileOutputStream;
import org.apache.hadoop.mapred.IndexRecord;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SpillRecord;

/** A spill or a map task's output, in Hadoop's format: a sorted run for each partition. */
record RunFile(Path path, SpillRecord index, JobConf conf) {
  private static final int END_OF_RECORDS = -1;

  /** Writes the {@link ShuffleRecords} of a partition. */
  interface Contents {
    void write(int partition, OutputStream out) throws IOException;
  }

  /** Whether the job stores its runs as this class does: with no compression and no encryption. */
  static boolean isUsable(JobConf conf) {
    return !JobProperty.COMPRESS_MAP_OUTPUT.isOn(conf, false)
        && !JobProperty.ENCRYPT_MAP_OUTPUT.isOn(conf, false);
  }

  static FileSystem disk(JobConf conf) throws IOException {
    return FileSystem.getLocal(conf).getRaw();
  }

  static RunFile write(Path path, JobConf conf, Contents contents) throws IOException {
    SpillRecord index = new SpillRecord(conf.getNumReduceTasks());
    try (FSDataOutputStream out = disk(conf).create(path)) {
      for (int partition = 0; partition < index.size(); partition++) {
        long start = out.getPos();
        IFileOutputStream checksummed = new IFileOutputStream(out);
        contents.write(partition, checksummed);
        checksummed.write(END_OF_RECORDS);
        checksummed.write(END_OF_RECORDS);
        long length = out.getPos() - start;
        checksummed.finish();
        index.putIndex(new IndexRecord(start, length, out.getPos() - start), partition);
      }
    }
    return new RunFile(path, index, conf);
  }

  /** The stored bytes of a partition. */
  long length(int partition) {
    return index.getIndex(partition).partLength;
  }

  RunReader open(int partition) throws IOException {
    FSDataInputStream file = disk(conf).open(path);
    file.seek(index.getIndex(partition).startOffset);
    return new RunReader(new IFileInputStream(file, length(partition), conf));
  }

  void delete() throws IOException {
    disk(conf).delete(path, false);
  }
}
