package dev.wordmill.input.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.group.Groups;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.internal.text.RecordEnds;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The text of some records as UTF-8, with a line feed after each value. */
public final class RecordBatch {
  /** The most text that is held of one record. */
  public static final int LARGEST_RECORD = 32 << 20;

  private static final int LONGEST_GROUP = 1000;

  private final InputOptions options;
  private final DamageLog damage;
  private final Supplier<String> place;
  private final boolean byValue;

  /** The group that the file's path gives all its records, or null. */
  private final @Nullable String partition;

  private final boolean needsGroup;
  private RecordEnds ends = new RecordEnds(0);
  private byte[] bytes = new byte[1 << 12];
  private int size;
  private int taken;
  private int recordStart;
  private int endsBefore;

  /** Whether the current record has had a value in a field. */
  private boolean hasValue;

  private boolean skipped;
  private boolean hadElements;
  private @Nullable String group;

  /**
   * Makes an empty batch. For {@link Scope#RECORD}, each value ends as if it were a record.
   *
   * @param place gives the current place in the file, for faults and remarks
   */
  public RecordBatch(Format.Source source, Scope scope, Supplier<String> place) {
    byValue = scope == Scope.RECORD;
    options = source.options();
    damage = source.damage();
    partition = source.file().group();
    needsGroup = options.by() != null && partition == null;
    this.place = place;
  }

  public void add(String value) throws InputException {
    byte[] utf8 = value.getBytes(UTF_8);
    append(utf8, 0, utf8.length);
    endValue();
  }

  /** Adds valid UTF-8 to the current value. */
  public void append(byte[] utf8, int start, int end) throws InputException {
    if (reserve(end - start)) {
      System.arraycopy(utf8, start, bytes, size, end - start);
      size += end - start;
    }
  }

  /** Adds a character to the current value. */
  public void append(int codePoint) throws InputException {
    if (reserve(Integer.BYTES)) {
      size = Utf8.put(codePoint, bytes, size);
    }
  }

  public void endValue() throws InputException {
    hasValue = true;
    if (reserve(1)) {
      bytes[size++] = '\n';
      if (byValue) {
        ends.add(size, null);
      }
    }
  }

  /** Names the current record's group. */
  public void group(String value) throws InputException {
    if (partition != null) {
      checkAgrees(partition, Groups.name(value));
    } else if (group != null || value.length() > LONGEST_GROUP) {
      skip(
          Damage.Kind.BAD_RECORDS,
          "the field '%s' has %s, and cannot name a group; group by another"
              .formatted(options.by(), group != null ? "several values" : "over 1,000 characters"));
    } else {
      group = Groups.name(value);
    }
  }

  private void checkAgrees(String folder, String field) throws InputException {
    if (!field.equals(folder) && !field.isEmpty() && !Groups.agree(folder, field)) {
      throw new InputException(
          "%s: the field '%2$s' is '%3$.100s', but the file lies in the partition %2$s=%4$s; rename that folder to group by the field, or the field to group by the folder"
              .formatted(place.get(), options.by(), field, folder));
    }
  }

  /** Counts something about the current record, for the summary. */
  public void remark(Damage.Kind kind) {
    damage.remark(kind, place);
  }

  /** Counts a value of the field that is left out, as it is not text. */
  public void skipValue() {
    hasValue = true;
    remark(Damage.Kind.NOT_TEXT);
  }

  /** Ends an element of a list that has a group of its own, and so is a record. */
  public void endElement() throws InputException {
    endRecord();
    hadElements = true;
  }

  /**
   * For nested data: ends the outermost object, which is a record unless the elements of a list in
   * it were. Flat formats call {@link #endRecord}.
   */
  public void endRow() throws InputException {
    if (!hadElements || hasValue) {
      endRecord();
    } else {
      dropRecord();
    }
  }

  /** Ends the current record. */
  public void endRecord() {
    if (skipped) {
      dropRecord();
    } else if (!hasValue) {
      remark(Damage.Kind.RECORDS_WITHOUT_FIELD);
    } else if (size > recordStart) {
      if (group == null && needsGroup) {
        remark(Damage.Kind.RECORDS_WITHOUT_GROUP);
      }
      if (byValue) {
        ends.groupFrom(endsBefore, group);
      } else {
        ends.add(size, group);
      }
    }
    recordStart = size;
    endsBefore = ends.size();
    startRecord();
  }

  /** Forgets the values of a record that has turned out to be bad. */
  public void dropRecord() {
    size = recordStart;
    ends.dropFrom(endsBefore);
    startRecord();
  }

  private void startRecord() {
    hasValue = false;
    skipped = false;
    hadElements = false;
    group = null;
  }

  private void skip(Damage.Kind kind, String problem) throws InputException {
    if (!skipped) {
      damage.report(kind, place.get(), problem);
      skipped = true;
    }
  }

  private boolean reserve(int length) throws InputException {
    if (length > LARGEST_RECORD - (size - recordStart)) {
      skip(Damage.Kind.OVERLONG_TEXT, "the record has over 32 MiB of text; break it up");
    } else if (bytes.length - size <= length + Long.BYTES) {
      bytes = Arrays.copyOf(bytes, size + length + bytes.length / 2);
    }
    return !skipped;
  }

  /**
   * The bytes that are ready to be taken. A record waits for its end, which may show it to be bad
   * or name its group; but a very long one that needs no group does not.
   */
  int ready() {
    return isLarge() ? size : recordStart;
  }

  /** Whether the current record is so long that its values are passed on before its end. */
  public boolean isLarge() {
    return size - recordStart > BlockSplitter.PIECE && !needsGroup && !skipped;
  }

  /**
   * Takes what is ready, as a block that is good until {@link #restart}. The values of an
   * unfinished record stay, and so do their ends.
   */
  public TextBlock take(Origin origin) {
    taken = ready();
    RecordEnds ofBlock = ends;
    ends = ofBlock.removePast(taken);
    return new TextBlock(bytes, taken, origin, ofBlock, null);
  }

  /** Drops the bytes that were taken, to make room for more. */
  public void restart() {
    size -= taken;
    System.arraycopy(bytes, taken, bytes, 0, taken == 0 ? 0 : size);
    recordStart = 0;
    endsBefore = 0;
    taken = 0;
  }
}
