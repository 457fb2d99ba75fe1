package dev.wordmill.input.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.internal.text.RecordEnds;
import dev.wordmill.input.internal.text.StrictReader;
import dev.wordmill.text.Utf8;
import dev.wordmill.text.Utf8Check;
import dev.wordmill.tokenizers.Scope;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A stretch of valid UTF-8 that ends at a boundary. It is good until the next one is read. */
public final class Block {
  private final byte[] bytes;
  private final int end;
  private final Origin origin;

  private final RecordEnds records;
  private final @Nullable String group;

  public Block(byte[] bytes, int end, Origin origin) {
    this(bytes, end, origin, new RecordEnds(0), null);
  }

  public Block(byte[] bytes, int end, Origin origin, RecordEnds records, @Nullable String group) {
    this.bytes = bytes;
    this.end = end;
    this.origin = origin;
    this.records = records;
    this.group = group;
  }

  /** The group of the text that no record's end gives one, or null. */
  public @Nullable String group() {
    return group;
  }

  public Block inGroup(String other) {
    return new Block(bytes, end, origin, records, other);
  }

  /**
   * The records that end in this block. Only one of over 1 MiB goes on in the next. Plain text has
   * none, as its records are its lines.
   */
  public RecordEnds records() {
    return records;
  }

  /** The text is in this array, from 0 to {@link #end}. */
  public byte[] bytes() {
    return bytes;
  }

  public int end() {
    return end;
  }

  /** The file and offset of an index into {@link #bytes}, for messages. */
  public String where(int index) {
    return origin.at(index);
  }

  public Origin origin() {
    return origin;
  }

  /** Takes some text, and its group, which is empty if it has none. */
  public interface Intake {
    void add(String group, byte[] text, int start, int end);
  }

  /**
   * Passes on the text in parts that a cutter can each take as one record. For {@link
   * Scope#RECORD}, those are the values or the lines, without their ends. Otherwise they are as
   * large as they can be.
   */
  public void forEachPart(Scope scope, boolean grouped, Intake intake) {
    boolean exact = scope == Scope.RECORD;
    String usual = requireNonNullElse(group, "");
    int start = 0;
    for (int i = 0; (grouped || exact) && i < records.size(); start = records.end(i++)) {
      intake.add(
          requireNonNullElse(records.group(i), usual),
          bytes,
          start,
          records.end(i) - (exact ? 1 : 0));
    }
    for (int last; start < end; start = last + 1) {
      last = exact ? Utf8.lineEnd(bytes, start, end) : end;
      intake.add(usual, bytes, start, last);
    }
  }

  /** This block if it is valid UTF-8; else a mended one, and its faults go to {@code damage}. */
  public Block checked(Damage damage) throws IOException {
    // A format checks its bytes before it parses them.
    if (records.size() > 0 || Utf8Check.isValid(bytes, 0, end)) {
      return this;
    }
    Reader text = new StrictReader(new ByteArrayInputStream(bytes, 0, end), UTF_8, origin, damage);
    byte[] mended = IOUtils.toString(text).getBytes(UTF_8);
    return new Block(mended, mended.length, origin, records, group);
  }
}
