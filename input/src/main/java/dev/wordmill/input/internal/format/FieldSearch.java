package dev.wordmill.input.internal.format;

import static java.util.stream.Collectors.joining;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.group.Groups;
import dev.wordmill.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Searches the input for the fields that are to be read. Any record or file may lack one, but if
 * all do, its name is wrong.
 */
public final class FieldSearch {
  private static final int NAMES_KEPT = 1000;
  private static final int NAMES_SHOWN = 40;

  private final List<String> wanted;
  private final Set<String> missing;
  private final Set<String> names = new LinkedHashSet<>();

  /** The bytes that may still be searched. */
  private long bytesLeft = 1 << 30;

  public FieldSearch(List<String> wanted) {
    this.wanted = wanted;
    missing = new LinkedHashSet<>(wanted);
  }

  /** Whether to read on. */
  public boolean isOpen() {
    return !missing.isEmpty() && bytesLeft > 0;
  }

  /** Notes a field whose name must match exactly, as in JSON. */
  public void sawField(String name) {
    missing.remove(name);
    if (names.size() < NAMES_KEPT) {
      names.add(name);
    }
  }

  /**
   * Notes a file's columns, which match in any letter case. Opening the file counts as 64 KiB read.
   */
  public void sawColumns(List<String> columns) {
    wanted.stream().filter(field -> !matches(columns, field).isEmpty()).forEach(missing::remove);
    columns.forEach(this::sawField);
    read(1 << 16);
  }

  public void read(long bytes) {
    bytesLeft -= bytes;
  }

  /** Whether there were records, and they lack what is looked for. */
  public boolean hasFailed() {
    return !missing.isEmpty() && !names.isEmpty();
  }

  /** Fails with the names that there are, unless the fields were found or there are no records. */
  public void conclude(List<InputFile> files, InputOptions options) throws InputException {
    if (hasFailed()) {
      String field = missing.iterator().next();
      boolean isGroup = !options.fields().contains(field);
      Set<String> choices =
          new LinkedHashSet<>(isGroup ? Groups.partitionColumns(files.get(0)) : List.of());
      choices.addAll(names);
      String input = files.get(0).name() + (files.size() > 1 ? " and the other files" : "");
      throw new InputException(
          noSuchField(
              bytesLeft > 0 ? input : "the first GiB of " + input,
              field,
              isGroup ? "by" : "field",
              choices),
          null);
    }
  }

  public static Message noSuchField(
      String input, String field, String option, Collection<String> names) {
    return Message.of(
        "there is no field '%s' in %s; ".formatted(field, input), offer(option, names));
  }

  /** Asks for an option to be given one of these names. */
  public static Message offer(String option, Collection<String> names) {
    return Message.of(
        "give ",
        Message.option(option),
        " one of: " + names.stream().limit(NAMES_SHOWN).map(Groups::name).collect(joining(", ")),
        names.size() > NAMES_SHOWN ? ", and more" : "");
  }

  /** The columns of this name or, if there is none, of this name in another letter case. */
  public static List<Integer> matches(List<String> columns, String field) {
    List<Integer> exact = new ArrayList<>();
    List<Integer> loose = new ArrayList<>();
    String plainField = plain(field);
    for (int i = 0; i < columns.size(); i++) {
      String name = plain(columns.get(i));
      if (name.equalsIgnoreCase(plainField)) {
        (name.equals(plainField) ? exact : loose).add(i);
      }
    }
    return exact.isEmpty() ? loose : exact;
  }

  /** The one column that a field names, or -1 if there is none. */
  public static int column(List<String> columns, String field, InputFile file)
      throws InputException {
    List<Integer> matches = matches(columns, field);
    if (matches.size() > 1) {
      throw new InputException(
          "%s has %s columns named '%s'; rename all but one"
              .formatted(file.name(), matches.size(), field));
    }
    return matches.isEmpty() ? -1 : matches.get(0);
  }

  private static String plain(String name) {
    return name.replace('\u00a0', ' ').strip();
  }
}
