package dev.wordmill.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/**
 * A private, hidden folder on any file system, in which an output is drafted. The draft inherits
 * what the folder above passes on: its group, default ACL, encryption zone, quota and storage
 * policy. It is removed when the scratch is closed, unless {@link #keep} was called.
 */
public final class Workspace {
  static final String PREFIX = ".wordmill-";

  private final Path root;
  private final FileSystem fs;
  private final Scratch scratch;
  private java.nio.file.@Nullable Path cleanUpLink;
  private @Nullable Path externalDraft;
  private volatile boolean kept;
  private volatile boolean occupied;

  private Workspace(Path parent, Scratch scratch, Configuration conf) throws IOException {
    this.scratch = scratch;
    fs = PlainLocalFileSystem.orOther(parent, conf);
    root = fs.makeQualified(new Path(parent, PREFIX + UUID.randomUUID()));
  }

  /** Creates the workspace at once, so that an unwritable parent fails before any work is done. */
  public static Workspace in(Path parent, Scratch scratch, Configuration conf) throws IOException {
    Workspace space = new Workspace(parent, scratch, conf);
    try {
      return scratch.unlessStopped(space::make);
    } catch (IOException e) {
      throw new IOException(
          "cannot write in %s (%s); name another folder"
              .formatted(Locations.describe(parent), Reasons.of(e)),
          e);
    }
  }

  /** Creates a workspace in the temporary folder, beside the scratch folder. */
  public static Workspace temporary(Scratch scratch, Configuration conf) throws IOException {
    return in(Locations.of(requireNonNull(scratch.folder().getParent())), scratch, conf);
  }

  private Workspace make() throws IOException {
    if (isLocal()) {
      cleanUpLink = scratch.alsoRemove(Locations.onDisk(root));
      makePrivate(Locations.onDisk(root));
      return this;
    }
    Shutdown.precedeHadoops();
    scratch.onClose(
        () -> {
          if (!kept) {
            fs.delete(root, true);
          }
        });
    if (!fs.mkdirs(root.getParent()) || !fs.mkdirs(root, new FsPermission("700"))) {
      throw new IOException("it cannot be made");
    }
    // A quota with no room for a block, or a zone whose key is withheld, fails only a write.
    Path probe = new Path(root, "probe");
    try (OutputStream out = fs.create(probe)) {
      out.write(0);
    }
    fs.delete(probe, false);
    return this;
  }

  /** The mode is set on creation, as changing it afterwards would drop the setgid bit. */
  static java.nio.file.Path makePrivate(java.nio.file.Path folder) throws IOException {
    return Files.createDirectory(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  public boolean isLocal() {
    return Locations.isLocal(root);
  }

  /** A place in the workspace, by a name that can be put into a job's configuration. */
  public Path resolve(String name) {
    boolean odd = cleanUpLink != null && !Scratch.isPlain(Locations.onDisk(root));
    return new Path(odd ? Locations.of(requireNonNull(cleanUpLink)) : root, name);
  }

  /** The folder that is to be published. Whoever writes it makes it. */
  public Path draft() {
    return externalDraft == null ? resolve("output") : externalDraft;
  }

  /** Has the draft written at a place outside the workspace, which is never removed. */
  void draftAt(Path place) {
    externalDraft = place;
  }

  /**
   * Records that a job was submitted for the draft. Hadoop has then checked that nothing was there
   * before.
   */
  public void occupy() {
    occupied = true;
  }

  /** Whether what is unfinished in the draft is this run's to remove. */
  boolean mayClear() {
    return occupied && !kept;
  }

  /** Opens a new file in the workspace. */
  public OutputStream create(Path file) throws IOException {
    return scratch.unlessStopped(() -> fs.create(file, false));
  }

  /**
   * Replaces the part files of a job's draft by one, which has the name and the compression of the
   * first. The old parts stay until the new one is whole.
   */
  public void replaceParts(Configuration conf, IOConsumer<OutputStream> writer) throws IOException {
    Path next = resolve("next");
    Path first = Collections.min(JobFiles.parts(fs, draft()));
    CompressionCodec codec = JobFiles.codec(first, conf);
    try (OutputStream file = create(new Path(next, first.getName()));
        OutputStream out = codec == null ? file : codec.createOutputStream(file)) {
      writer.accept(out);
    }
    create(new Path(next, JobFiles.SUCCESS)).close();
    if (!fs.rename(draft(), resolve("previous")) || !fs.rename(next, draft())) {
      throw new IOException("cannot rename in " + Locations.describe(root));
    }
  }

  /** Leaves the workspace in place for good, and returns the name of its draft for a message. */
  public String keep() throws IOException {
    return scratch.unlessStopped(
        () -> {
          kept = true;
          if (cleanUpLink != null) {
            Files.deleteIfExists(cleanUpLink);
          }
          return Locations.describe(requireNonNullElse(externalDraft, new Path(root, "output")));
        });
  }
}
