package dev.wordmill.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * A file that a user has named for writing. It is claimed before the work, so that a refusal costs
 * nothing, and is then written whole or not at all.
 *
 * <p>Only an empty file, or one of the kind that is to be written, is replaced, and it keeps its
 * mode, group and ACL. A new one gets what the umask and its folder give. A link is followed. A
 * pipe, a device or an open descriptor such as {@code /dev/stdout} is added to.
 */
public final class OutputFile {
  /** Tells Wordmill's own files of some kind from all others. */
  public interface Kind {
    boolean isOwn(Path file) throws IOException;
  }

  private static final Pattern DESCRIPTOR = Pattern.compile("/(dev|proc/[^/]+)/fd/\\d+");

  private final Path name;
  private final Kind kind;

  private OutputFile(Path name, Kind kind) throws IOException {
    this.name = name;
    this.kind = kind;
    check();
  }

  /** Claims a file in a folder that exists. */
  public static OutputFile claim(Path file, Kind kind) throws IOException {
    if (!Files.isDirectory(file.toAbsolutePath().resolveSibling("."))) {
      throw unwritable(file);
    }
    return new OutputFile(file, kind);
  }

  /** Claims a file in a folder that is made, if need be, when the file is written. */
  public static OutputFile claim(Path folder, String name, Kind kind) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new IOException(folder + " exists already, and is not a folder; name a folder");
    }
    return new OutputFile(folder.resolve(name), kind);
  }

  /** Refuses a file that is also one of these others, which the same command reads or writes. */
  public OutputFile apartFrom(List<Path> others) throws IOException {
    for (Path other : others) {
      if (!isStream()
          && (Files.isRegularFile(other) || !Files.exists(other))
          && LocalPaths.real(other).equals(LocalPaths.real(name))) {
        throw new IOException(name + " is named twice in this command; name another file");
      }
    }
    return this;
  }

  public Path path() {
    return name;
  }

  private void check() throws IOException {
    if (Files.isDirectory(name) || (Files.exists(name) && !Files.isWritable(name))) {
      throw unwritable(name);
    }
    if (isStream()) {
      return;
    }
    Path folder = LocalPaths.existingAbove(LocalPaths.real(name));
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw unwritable(name);
    }
    if (Files.exists(name) && Files.size(name) > 0 && !kind.isOwn(name)) {
      throw new IOException(
          name + " holds something else, so it is not replaced; move it, or write elsewhere");
    }
  }

  private static IOException unwritable(Path file) {
    return new IOException("cannot write " + file + "; name a writable file in a writable folder");
  }

  private boolean isStream() throws IOException {
    if (!Files.exists(name)) {
      return false;
    }
    for (Path link : LocalPaths.links(name)) {
      if (DESCRIPTOR.matcher(link.toString()).matches()) {
        return true;
      }
    }
    return !Files.isRegularFile(name) || is("/dev/stdout") || is("/dev/stderr");
  }

  private boolean is(String stream) throws IOException {
    return Files.exists(Path.of(stream)) && Files.isSameFile(name, Path.of(stream));
  }

  public void write(String text) throws IOException {
    write(text.getBytes(UTF_8));
  }

  public void write(byte[] content) throws IOException {
    writeAll(Map.of(this, content));
  }

  /** Writes files that belong together. None is replaced until all have been drafted. */
  public static void writeAll(Map<OutputFile, byte[]> contents) throws IOException {
    try (Scratch scratch = Scratch.create()) {
      scratch.unlessStopped(
          () -> {
            Map<Path, Path> drafts = new LinkedHashMap<>();
            for (Map.Entry<OutputFile, byte[]> entry : contents.entrySet()) {
              entry.getKey().draft(entry.getValue(), drafts, scratch);
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
              Files.createDirectories(requireNonNull(draft.getKey().getParent()));
              Files.move(draft.getValue(), draft.getKey(), StandardCopyOption.ATOMIC_MOVE);
            }
            return drafts;
          });
    }
    for (Map.Entry<OutputFile, byte[]> entry : contents.entrySet()) {
      if (entry.getKey().isStream()) {
        entry.getKey().append(entry.getValue());
      }
    }
  }

  private void draft(byte[] content, Map<Path, Path> drafts, Scratch scratch) throws IOException {
    check(); // The work may have taken hours.
    if (isStream()) {
      return;
    }
    Path target = LocalPaths.real(name);
    Path folder = LocalPaths.existingAbove(target).resolve(Workspace.PREFIX + UUID.randomUUID());
    try {
      scratch.alsoRemove(folder);
      Path draft = Workspace.makePrivate(folder).resolve(target.getFileName());
      if (Files.exists(target)) {
        copyWithAccess(target, draft);
        // A crash must not leave an empty file in place of the old one.
        Files.write(draft, content, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.DSYNC);
      } else {
        Files.write(draft, content);
      }
      drafts.put(target, draft);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** The JDK's copy takes the ACL along, but passes over a group that it cannot set. */
  private static void copyWithAccess(Path file, Path copy) throws IOException {
    Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
    PosixFileAttributes wanted = Files.readAttributes(file, PosixFileAttributes.class);
    PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
    if (!view.readAttributes().group().equals(wanted.group())) {
      view.setGroup(wanted.group());
    }
    if (!view.readAttributes().permissions().equals(wanted.permissions())) {
      view.setPermissions(wanted.permissions());
    }
  }

  /** Opened anew, a file behind standard output would have an offset of its own. */
  private void append(byte[] content) throws IOException {
    try {
      if (is("/dev/stdout")) {
        new FileOutputStream(FileDescriptor.out).write(content);
      } else if (is("/dev/stderr")) {
        new FileOutputStream(FileDescriptor.err).write(content);
      } else {
        Files.write(name, content, StandardOpenOption.APPEND);
      }
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private IOException failed(IOException cause) {
    return new IOException(
        "cannot write %s (%s); make room, or write elsewhere".formatted(name, Reasons.of(cause)),
        cause);
  }
}
