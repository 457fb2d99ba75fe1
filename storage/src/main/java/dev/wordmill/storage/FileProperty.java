package dev.wordmill.storage;

/** Hadoop's properties of file systems. */
public final class FileProperty {
  public static final Property S3_COMMITTER = new Property("fs.s3a.committer.name");
  public static final Property S3_MAGIC = new Property("fs.s3a.committer.magic.enabled");
  public static final Property S3_UNIQUE_NAMES =
      new Property("fs.s3a.committer.staging.unique-filenames");
  public static final Property FILE_BUFFER = new Property("io.file.buffer.size");
  public static final Property LOCAL_FILE_SYSTEM = new Property("fs.file.impl");
  public static final Property LOCAL_FILE_SYSTEM_UNCACHED =
      new Property("fs.file.impl.disable.cache");
  public static final Property UMASK = new Property("fs.permissions.umask-mode");
  public static final Property BLOCK_SIZE = new Property("dfs.blocksize");
  public static final Property REPLICATION = new Property("dfs.replication");

  private FileProperty() {}
}
