package dev.wordmill.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * A folder that a user has named for an output, on any file system. The output is drafted in a
 * {@link Workspace}, and nothing of the user's is touched until it is whole.
 *
 * <p>A new folder appears by one rename. One that exists is never replaced, since its mode, group,
 * ACL, encryption zone, quota and storage policy would go with it: the draft is written inside it,
 * and only its files are swapped.
 *
 * <p>Not every object store renames a folder at once, so there {@link StoreFolder} takes over.
 */
public final class OutputFolder {
  /** What may be there already. */
  public enum Existing {
    NOTHING,
    EMPTY_FOLDER,
    /** An empty folder, or one with just the files of a finished job. */
    JOB_OUTPUT
  }

  /** Holds the old files during a swap, and keeps two runs from swapping at once. */
  private static final String ASIDE = "_replaced";

  /** What an otherwise empty HDFS encryption zone or disk holds. */
  private static final Set<String> SYSTEM_FOLDERS = Set.of(".Trash", "lost+found");

  private record Move(Path from, Path to) {}

  private final String name;
  private final Existing allowed;
  private final Configuration conf;
  private final FileSystem fs;
  private final Path path;

  private OutputFolder(String name, Existing allowed, Configuration conf) throws IOException {
    this.name = name;
    this.allowed = allowed;
    this.conf = conf;
    java.nio.file.Path local = Locations.local(name, conf);
    Path given = local == null ? new Path(name) : Locations.of(LocalPaths.real(local));
    fs = PlainLocalFileSystem.orOther(given, conf);
    path = fs.makeQualified(given);
  }

  /** Refuses a folder that holds more than is allowed. This writes nothing. */
  public static OutputFolder claim(String name, Existing allowed, Configuration conf)
      throws IOException {
    OutputFolder folder = new OutputFolder(name, allowed, conf);
    folder.oldFiles();
    return folder;
  }

  public Path path() {
    return path;
  }

  /** The files that publishing would replace. */
  private List<Path> oldFiles() throws IOException {
    if (!fs.exists(path)) {
      return List.of();
    }
    if (allowed == Existing.NOTHING) {
      throw new OutputExistsException(name);
    }
    if (!fs.getFileStatus(path).isDirectory() || path.isRoot()) {
      throw new IOException(name + " exists already, and is no output folder; name a new folder");
    }
    Map<String, Path> files = new TreeMap<>();
    SortedSet<String> foreignFiles = new TreeSet<>();
    for (FileStatus entry : fs.listStatus(path)) {
      String child = entry.getPath().getName();
      if (entry.isFile()) {
        files.put(child, entry.getPath());
      } else if (!child.startsWith(Workspace.PREFIX) && !SYSTEM_FOLDERS.contains(child)) {
        foreignFiles.add(child);
      }
    }
    if (foreignFiles.contains(ASIDE)) {
      throw swapUnderWay();
    }
    boolean replaces = allowed == Existing.JOB_OUTPUT;
    foreignFiles.addAll(replaces ? JobFiles.foreignFiles(files.keySet()) : files.keySet());
    if (!foreignFiles.isEmpty()) {
      throw new IOException(
          (replaces
                  ? "%s is not just a job's output, as it holds %s; move that, or name another folder"
                  : "%s exists already, and holds %s; name a new folder")
              .formatted(name, foreignFiles.last()));
    }
    return List.copyOf(files.values());
  }

  private IOException swapUnderWay() {
    return new IOException(
        "another run is replacing %s, or was killed while it did; the old files are in %s/%s, so move or remove that"
            .formatted(name, name, ASIDE));
  }

  /** Refuses to replace a file that the job is to read. */
  public void checkHoldsNone(Iterable<Path> inputs) throws IOException {
    if (!fs.exists(path)) {
      return;
    }
    for (Path file : inputs) {
      boolean local = Locations.isLocal(file);
      Path real = local ? Locations.of(Locations.onDisk(file).toRealPath()) : file;
      // Two spellings of a host may be one cluster, so only the paths are compared.
      if (Locations.isLocal(path) == local
          && real.getParent().toUri().getPath().equals(path.toUri().getPath())) {
        throw new IOException(
            "the output " + name + " holds the input " + file.getName() + "; name another folder");
      }
    }
  }

  /** Makes the workspace: in the folder if that exists, and else in the nearest one above it. */
  public Workspace prepare(Scratch scratch) throws IOException {
    Path nearest = path;
    while (!nearest.isRoot() && !fs.exists(nearest)) {
      nearest = nearest.getParent();
    }
    return Workspace.in(nearest, scratch, conf);
  }

  public boolean isOnStore() {
    return Property.hasOwnCommitter(conf, path.toUri().getScheme());
  }

  /**
   * Has a job write a new folder on an object store in its own place, so that the store's committer
   * publishes it. Returns false for any other folder.
   */
  public boolean takeDirectly(Workspace space, Scratch scratch) throws IOException {
    if (!isOnStore() || fs.exists(path)) {
      return false;
    }
    space.draftAt(path);
    Shutdown.precedeHadoops();
    scratch.onClose(
        () -> {
          if (space.mayClear()) {
            new StoreFolder(fs, path).removeIfUnfinished();
          }
        });
    return true;
  }

  /**
   * Puts the workspace's draft in place. If that fails, both are left as they were, but on an
   * object store.
   */
  public void publish(Workspace space, Scratch scratch) throws IOException {
    scratch.unlessStopped(
        () -> {
          List<Path> old = oldFiles();
          if (isOnStore()) {
            new StoreFolder(fs, path).replace(old, space.draft(), conf);
          } else if (fs.exists(path)) {
            swap(old, space.draft());
          } else {
            fs.mkdirs(path.getParent());
            moveFolder(space.draft());
          }
          return path;
        });
  }

  private void moveFolder(Path draft) throws IOException {
    move(draft, path);
    // Onto a folder that another run has just made, Hadoop moves inside it.
    Path inside = new Path(path, draft.getName());
    if (fs.exists(inside)) {
      move(inside, draft);
      throw new IOException("another run has just made " + name);
    }
  }

  /**
   * Replaces the folder's files. The _SUCCESS marker leaves first and arrives last, so that a
   * half-swapped folder never looks whole.
   */
  private void swap(List<Path> old, Path draft) throws IOException {
    Comparator<Path> markersLast = Comparator.comparing(JobFiles::isMarker);
    List<Path> fresh =
        Stream.of(fs.listStatus(draft)).map(FileStatus::getPath).sorted(markersLast).toList();
    Path aside = new Path(path, ASIDE);
    List<Move> moves = new ArrayList<>();
    old.stream()
        .sorted(markersLast.reversed())
        .forEach(file -> moves.add(new Move(file, new Path(aside, file.getName()))));
    fresh.forEach(file -> moves.add(new Move(file, new Path(path, file.getName()))));
    if (!old.isEmpty()) {
      keepAsPrivate(old.get(old.size() - 1), fresh);
    }
    try {
      fs.create(new Path(aside, ".lock"), false).close();
    } catch (org.apache.hadoop.fs.FileAlreadyExistsException e) {
      throw swapUnderWay();
    }
    int done = 0;
    try {
      for (; done < moves.size(); done++) {
        move(moves.get(done).from, moves.get(done).to);
      }
    } catch (IOException e) {
      while (--done >= 0) {
        move(moves.get(done).to, moves.get(done).from);
      }
      fs.delete(aside, true);
      throw e;
    }
    fs.delete(aside, true);
  }

  /** Removes from the new files any permission that the old one lacks. */
  private void keepAsPrivate(Path old, List<Path> fresh) throws IOException {
    short given = fs.getFileStatus(fresh.get(0)).getPermission().toShort();
    short allowedBits = (short) (given & fs.getFileStatus(old).getPermission().toShort());
    if (allowedBits != given) {
      for (Path file : fresh) {
        fs.setPermission(file, new FsPermission(allowedBits));
      }
    }
  }

  private void move(Path from, Path to) throws IOException {
    if (Locations.isLocal(to)) {
      Files.move(Locations.onDisk(from), Locations.onDisk(to));
    } else if (!fs.rename(from, to)) {
      throw new IOException("cannot make " + to + "; is another job writing it?");
    }
  }
}
