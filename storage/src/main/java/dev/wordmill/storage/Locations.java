package dev.wordmill.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.util.VersionInfo;
import org.jspecify.annotations.Nullable;

/** Says where a name that a user gave points. Hadoop alone would take {@code a:b.txt} for a URI. */
public final class Locations {
  private static final Pattern REMOTE = Pattern.compile("[A-Za-z][\\w+.-]*:/.*", Pattern.DOTALL);

  private static final Map<String, String> CONNECTORS =
      Map.of(
          "s3a", "hadoop-aws and its AWS SDK bundle",
          "gs", "hadoop-gcp or Google's gcs-connector",
          "abfs", "hadoop-azure",
          "abfss", "hadoop-azure",
          "wasb", "hadoop-azure",
          "wasbs", "hadoop-azure");

  private Locations() {}

  /** A path's file system, or a message that names its missing connector. */
  public static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    try {
      return path.getFileSystem(conf);
    } catch (UnsupportedFileSystemException | RuntimeException | NoClassDefFoundError e) {
      if (e instanceof RuntimeException && !(e.getCause() instanceof ClassNotFoundException)) {
        throw e;
      }
      String scheme =
          requireNonNullElse(path.toUri().getScheme(), FileSystem.getDefaultUri(conf).getScheme());
      throw new MissingConnectorException(
          "%s needs %s, for Hadoop %s; name the jars in HADOOP_CLASSPATH, and for a cluster's tasks in mapreduce.application.classpath%s"
              .formatted(
                  path,
                  CONNECTORS.getOrDefault(scheme, "a connector for " + scheme + "://"),
                  VersionInfo.getVersion(),
                  scheme.matches("s3n?")
                      ? ". Hadoop calls S3 s3a://"
                      : e instanceof NoClassDefFoundError
                          ? " (" + e.getMessage() + " is missing)"
                          : ""),
          e);
    }
  }

  /** The name as a path on this machine, or null if it is on another file system. */
  public static java.nio.file.@Nullable Path local(String name, Configuration conf) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("a file name is empty");
    }
    if (name.startsWith("file:/")) {
      return java.nio.file.Path.of(name.replaceFirst("^file:(//localhost)?/+", "/"));
    }
    URI standard = FileSystem.getDefaultUri(conf);
    boolean local = !REMOTE.matcher(name).matches() && "file".equals(standard.getScheme());
    return local ? java.nio.file.Path.of(name) : null;
  }

  /** The name as Hadoop's path. */
  public static Path resolve(String name, Configuration conf) {
    java.nio.file.Path local = local(name, conf);
    return local == null ? new Path(name) : of(local);
  }

  /** Whether a qualified path is on this machine. */
  public static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** A path on this machine as Hadoop's path. */
  public static Path of(java.nio.file.Path local) {
    return new Path("file", null, local.toAbsolutePath().toString());
  }

  /** The reverse of {@link #of}. */
  public static java.nio.file.Path onDisk(Path path) {
    return java.nio.file.Path.of(path.toUri());
  }

  /** What messages call a qualified path. */
  public static String describe(Path path) {
    return isLocal(path) ? path.toUri().getPath() : path.toString();
  }

  /** A name for a path on this machine that holds whatever the default file system is. */
  public static String name(java.nio.file.Path local) {
    return "file:" + local.toAbsolutePath();
  }
}
