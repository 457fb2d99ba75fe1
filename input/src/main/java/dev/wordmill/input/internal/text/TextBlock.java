package dev.wordmill.input.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.read.Block;
import dev.wordmill.text.Utf8;
import dev.wordmill.text.Utf8Check;
import dev.wordmill.tokenizers.Scope;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A block as the formats make it. It may hold invalid UTF-8 until it has been {@link #checked}.
 *
 * @param records the records that end in this block. Only one of over 1 MiB goes on in the next.
 *     Plain text has none, as its records are its lines.
 * @param group the group of any text that {@code records} gives no group, or null
 */
@SuppressWarnings("ArrayRecordComponent") // It is a view of a buffer, and is never compared.
public record TextBlock(
    byte[] bytes, int end, Origin origin, RecordEnds records, @Nullable String group)
    implements Block {
  public TextBlock(byte[] bytes, int end, Origin origin) {
    this(bytes, end, origin, new RecordEnds(0), null);
  }

  public TextBlock inGroup(String other) {
    return new TextBlock(bytes, end, origin, records, other);
  }

  @Override
  public String where(int index) {
    return origin.at(index);
  }

  @Override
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

  /**
   * This block if it is valid UTF-8; else a copy with U+FFFD for each fault, which goes to {@code
   * damage}.
   */
  public TextBlock checked(DamageLog damage) throws IOException {
    // A format checks its bytes before it parses them.
    if (records.size() > 0 || Utf8Check.isValid(bytes, 0, end)) {
      return this;
    }
    Reader text = new StrictReader(new ByteArrayInputStream(bytes, 0, end), UTF_8, origin, damage);
    byte[] mended = IOUtils.toString(text).getBytes(UTF_8);
    return new TextBlock(mended, mended.length, origin, records, group);
  }
}
