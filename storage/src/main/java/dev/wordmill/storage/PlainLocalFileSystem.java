package dev.wordmill.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.apache.commons.io.output.ProxyOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * The local file system as other programs use it. Hadoop's own writes checksum files, which cannot
 * name every legal file. It also runs {@code chmod} on all that it makes, which is slow, ignores
 * the umask and default ACLs, and drops the setgid bit.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
  public PlainLocalFileSystem() {
    super(new Raw());
  }

  /** This file system for a path on this machine, and the path's own for any other. */
  public static FileSystem orOther(Path path, Configuration conf) throws IOException {
    if (!Locations.isLocal(path)) {
      return Locations.fileSystem(path, conf);
    }
    FileSystem plain = new PlainLocalFileSystem();
    plain.setConf(conf);
    plain.initialize(URI.create("file:///"), conf);
    return plain;
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    return fs.open(file, bufferSize);
  }

  @Override
  public FSDataOutputStream create(
      Path file,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    if (!overwrite) {
      // Hadoop's own check for an existing file is not atomic.
      fs.mkdirs(file.getParent());
      if (!((Raw) fs).createNew(file, permission)) {
        throw new FileAlreadyExistsException(file + " exists already");
      }
    }
    return fs.create(file, permission, true, bufferSize, replication, blockSize, progress);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return fs.rename(from, to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return fs.delete(path, recursive);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) throws IOException {
    fs.setPermission(path, permission);
  }

  @Override
  public FileStatus[] listStatus(Path folder) throws IOException {
    return fs.listStatus(folder);
  }

  private static final class Raw extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      Files.setPosixFilePermissions(pathToFile(path).toPath(), posix(permission));
    }

    @Override
    protected boolean mkOneDirWithMode(Path path, File folder, @Nullable FsPermission permission)
        throws IOException {
      try {
        if (!folder.exists()) {
          Files.createDirectory(
              folder.toPath(),
              creationMode(requireNonNullElse(permission, FsPermission.getDirDefault())));
        }
        return true;
      } catch (java.nio.file.FileAlreadyExistsException e) {
        return false;
      }
    }

    boolean createNew(Path file, @Nullable FsPermission permission) throws IOException {
      try {
        Files.createFile(
            pathToFile(file).toPath(),
            creationMode(requireNonNullElse(permission, FsPermission.getFileDefault())));
        return true;
      } catch (java.nio.file.FileAlreadyExistsException e) {
        return false;
      }
    }

    @Override
    protected OutputStream createOutputStreamWithMode(
        Path path, boolean append, @Nullable FsPermission permission) throws IOException {
      File file = pathToFile(path);
      if (!file.exists()) {
        createNew(path, permission);
      }
      return new ProxyOutputStream(new FileOutputStream(file, append)) {
        @Override
        protected void handleIOException(IOException e) throws IOException {
          throw new IOException(
              "cannot write %s (%s); make room, or put the output or TMPDIR on another disk"
                  .formatted(file, e.getMessage()));
        }
      };
    }

    /** The system applies the process's umask. Hadoop's counts too only if someone has set it. */
    private FileAttribute<Set<PosixFilePermission>> creationMode(FsPermission asked) {
      FsPermission mode = asked instanceof FsCreateModes both ? both.getUnmasked() : asked;
      boolean masked = FileProperty.UMASK.isSet(getConf());
      // The owner must be able to remove it again.
      int mask = masked ? FsPermission.getUMask(getConf()).toShort() & 077 : 0;
      return PosixFilePermissions.asFileAttribute(
          posix(mode.applyUMask(new FsPermission((short) mask))));
    }

    private static Set<PosixFilePermission> posix(FsPermission permission) {
      return PosixFilePermissions.fromString(
          permission.getUserAction().SYMBOL
              + permission.getGroupAction().SYMBOL
              + permission.getOtherAction().SYMBOL);
    }
  }
}
