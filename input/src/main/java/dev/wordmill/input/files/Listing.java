package dev.wordmill.input.files;

import static java.util.stream.Collectors.joining;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.Walk.Found;
import dev.wordmill.input.internal.group.Groups;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;

/** Decides which of the files behind some names are read, and says what it passed over. */
final class Listing {
  private static final int NAMES_SHOWN = 3;

  private final InputOptions options;
  private final Configuration conf;
  private final LakeTables tables;
  private final List<Found> files = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final Set<Object> identities = new HashSet<>();
  private final Set<String> namedThemselves = new HashSet<>();
  private int hidden;
  private int repeats;

  private Listing(InputOptions options, Configuration conf) {
    this.options = options;
    this.conf = conf;
    tables = new LakeTables(options.by(), conf);
  }

  static InputFiles of(List<String> names, InputOptions options, Configuration conf)
      throws IOException {
    Listing listing = new Listing(options, conf);
    listing.addAll(names);
    if (!options.fields().isEmpty() && listing.files.size() > 1) {
      listing.passOverDocumentation();
    }
    return listing.result();
  }

  private void addAll(List<String> names) throws IOException {
    Set<String> bookkeeping = new LinkedHashSet<>(SideFiles.bookkeeping(names));
    // If a table's log is among the names, the shell has expanded "table/*": read the whole table.
    List<String> wholeTables =
        bookkeeping.stream()
            .map(LakeFormat::beforeLog)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    for (String name : names) {
      if (!bookkeeping.contains(name)) {
        Walk walk = Walk.of(name, conf);
        hidden += walk.hidden;
        tables.current(walk, wholeTables.stream().anyMatch(name::startsWith)).forEach(this::add);
      }
    }
    tables.unreached().forEach(this::add);
    passOver(found -> SideFiles.isBeingCopied(found.file()), bookkeeping);
    note("passed over as drafts or logs (name one alone to read it): ", bookkeeping);
    notes.addAll(tables.notes());
  }

  private void add(Found found) {
    // As in Hadoop, a file that is named twice counts twice.
    boolean namedAgain = found.namedItself() && !namedThemselves.add(found.file().id().toString());
    if (identities.add(found.identity()) || namedAgain) {
      files.add(found);
    } else {
      repeats++;
    }
  }

  private void passOverDocumentation() {
    Set<String> passed = new LinkedHashSet<>();
    Predicate<String> isDocumentation = SideFiles.documentation();
    passOver(found -> isDocumentation.test(found.file().id().leaf()), passed);
    passOver(found -> !found.namedItself() && SideFiles.isMarkup(found.file()), passed);
    note("passed over as documentation (name one alone to read it): ", passed);
  }

  /** Leaves out the files that pass a test, unless they are all that there is. */
  private void passOver(Predicate<Found> test, Set<String> passed) {
    if (!files.stream().allMatch(test)) {
      files.stream().filter(test).forEach(found -> passed.add(found.file().name()));
      files.removeIf(test);
    }
  }

  private void note(String start, Set<String> names) {
    if (!names.isEmpty()) {
      notes.add(start + firstOf(names));
    }
  }

  /** The first few names, and how many more there are. */
  static String firstOf(Set<String> names) {
    return names.stream().limit(NAMES_SHOWN).collect(joining(", "))
        + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : "");
  }

  private InputFiles result() {
    if (hidden > 0) {
      notes.add(
          "skipped %s name%s that start%s with _ or . (name one alone to read it)"
              .formatted(hidden, hidden == 1 ? "" : "s", hidden == 1 ? "s" : ""));
    }
    if (repeats > 0) {
      notes.add(
          "files reached twice, through a link or an overlapping name, and counted once: "
              + repeats);
    }
    List<InputFile> grouped = new ArrayList<>();
    for (Found found : files) {
      grouped.add(Groups.assign(found.file(), options));
    }
    return new InputFiles(List.copyOf(grouped), List.copyOf(notes));
  }
}
