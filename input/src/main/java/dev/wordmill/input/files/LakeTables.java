package dev.wordmill.input.files;

import dev.wordmill.input.files.Walk.Found;
import dev.wordmill.storage.Locations;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lake tables at, above and below the input's folders, and keeps only their current
 * files. A file that is named itself is read as it is.
 */
final class LakeTables {
  private record Root(String folder, LakeFormat format) {
    Path path() {
      return new Path(URI.create(folder.replaceFirst("(?<=[^/])/$", "")));
    }

    String name() {
      return Locations.describe(path());
    }
  }

  /** A folder of a table, by a path that leads through the table's root. */
  private record Place(Root root, String folder) {
    String belowRoot() {
      return folder.substring(root.folder.length());
    }
  }

  private final @Nullable String by;
  private final Configuration conf;
  private final Map<String, Optional<Root>> roots = new HashMap<>();
  private final Map<Root, LakeTable> tables = new LinkedHashMap<>();
  private final Set<String> bypassed = new LinkedHashSet<>();
  private int passedOver;

  /** A Delta table's files get their group from its log, if {@code by} is a partition column. */
  LakeTables(@Nullable String by, Configuration conf) {
    this.by = by;
    this.conf = conf;
  }

  /**
   * The files of a walk that are to be read.
   *
   * @param besideLog whether the walk's name was given with the log that lies beside it
   */
  List<Found> current(Walk walk, boolean besideLog) throws IOException {
    Map<String, Optional<Place>> places = new HashMap<>();
    for (String folder : walk.entered) {
      Optional<Place> place = placeOf(folder, walk, besideLog);
      places.put(folder, place);
      if (place.isPresent()) {
        open(place.get().root).want(place.get().belowRoot());
      }
    }
    List<Found> current = new ArrayList<>();
    for (Found found : walk.files) {
      FileName file = found.file().id();
      if (!places.containsKey(file.folder())) {
        places.put(file.folder(), placeOf(file.folder(), walk, besideLog));
      }
      Place place = places.get(file.folder()).orElse(null);
      if (found.namedItself() && !besideLog) {
        current.add(found);
        if (place != null) {
          bypassed.add(place.root.name());
        }
      } else if (place == null) {
        LakeFormat.refuseAcid(file);
        current.add(found);
      } else {
        Found live = open(place.root).select(new FileName(place.folder, file.leaf()), found);
        if (live == null) {
          passedOver++;
        } else {
          current.add(live);
        }
      }
    }
    if (besideLog || walk.isGlob()) {
      Set<Root> reached = new HashSet<>();
      places.values().forEach(place -> place.ifPresent(in -> reached.add(in.root)));
      for (Root root : reached) {
        open(root).want(besideLog ? path -> true : walk.glob());
      }
    }
    return current;
  }

  /** The current files that no walk has reached, such as those that a shallow clone borrows. */
  List<Found> unreached() throws IOException {
    List<Found> files = new ArrayList<>();
    for (LakeTable table : tables.values()) {
      files.addAll(table.unreached());
    }
    return files;
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!tables.isEmpty()) {
      Set<String> read = new LinkedHashSet<>();
      tables.values().forEach(table -> read.add(table.description()));
      notes.add(
          "read "
              + Listing.firstOf(read)
              + (passedOver == 0 ? "" : "; files passed over as not current: " + passedOver));
    }
    if (!bypassed.isEmpty()) {
      notes.add(
          "the files that you named were read whole, whether or not their rows are still in the table "
              + Listing.firstOf(bypassed));
    }
    return notes;
  }

  private LakeTable open(Root root) throws IOException {
    LakeTable table = tables.get(root);
    if (table == null) {
      table = root.format.open(root.path(), by, conf);
      tables.put(root, table);
    }
    return table;
  }

  /** A link or mount point may lead into a table, so the folder's real path is tried too. */
  private Optional<Place> placeOf(String folder, Walk walk, boolean besideLog) throws IOException {
    for (String path : List.of(folder, walk.realPath(folder))) {
      Root root = rootOf(path, walk).orElse(null);
      if (root != null) {
        Place place = new Place(root, path);
        // A subfolder that is no partition, and was named by itself, is read as a plain folder.
        boolean belongs =
            !root.format.isRead()
                || besideLog
                || walk.listed.contains(root.folder)
                || place.belowRoot().matches("([^/]+=.*)?");
        return belongs ? Optional.of(place) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** The nearest root at or above a folder. */
  private Optional<Root> rootOf(String folder, Walk walk) throws IOException {
    Optional<Root> root = roots.get(folder);
    if (root == null) {
      root = Optional.empty();
      for (LakeFormat format : LakeFormat.values()) {
        if (root.isEmpty() && format.hasRoot(folder, walk, conf)) {
          root = Optional.of(new Root(folder, format));
        }
      }
      if (root.isEmpty() && !URI.create(folder).getRawPath().equals("/")) {
        root = rootOf(folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1), walk);
      }
      roots.put(folder, root);
    }
    return root;
  }
}
