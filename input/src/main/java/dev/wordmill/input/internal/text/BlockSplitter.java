package dev.wordmill.input.internal.text;

import dev.wordmill.input.InputException;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits a stream of UTF-8 into blocks at the boundaries of a {@link Scope}. Where a long line is
 * split or refused depends on that line alone, not on the splits or the reads.
 */
public final class BlockSplitter implements Blocks {
  /**
   * If the scope allows, a long line is cut into pieces, each at the first white space after this
   * many bytes.
   */
  public static final int PIECE = 1 << 20;

  /** The most bytes that may follow each other with no white space. */
  public static final int LONGEST_RUN = 8 << 20;

  static final int LONGEST_LINE = 16 << 20;
  private static final int READ = 1 << 17;

  private final Scope scope;
  private final DamageLog damage;

  /** The smallest unit that must stay in one block: a line, or a run with no white space. */
  private final Scope unit;

  private final int limit;
  private InputStream in = InputStream.nullInputStream();
  private @Nullable Origin origin;
  private byte[] buffer = new byte[2 * READ];
  private int filled;
  private int handedOut;
  private boolean skipping;

  public BlockSplitter(Scope scope, DamageLog damage) {
    this.scope = scope;
    this.damage = damage;
    unit = scope == Scope.WHOLE_LINE ? scope : Scope.CHUNK;
    limit = scope == Scope.WHOLE_LINE ? LONGEST_LINE : LONGEST_RUN;
  }

  public Scope scope() {
    return scope;
  }

  /** Starts on another stream, with the same buffer. */
  public BlockSplitter reset(TextStream text) {
    in = text.bytes();
    origin = text.origin();
    filled = 0;
    handedOut = 0;
    skipping = false;
    return this;
  }

  @Override
  public @Nullable TextBlock next() throws IOException {
    if (origin == null) {
      return null;
    }
    Origin start = drop(handedOut, origin);
    while (skipping) {
      int boundary = 0;
      while (boundary < filled && !unit.isBoundary(buffer[boundary])) {
        boundary++;
      }
      start = drop(boundary, start);
      skipping = filled == 0 && read();
    }
    origin = start;
    handedOut = findEnd(start);
    return handedOut == 0 && !skipping ? null : new TextBlock(buffer, handedOut, start);
  }

  private int findEnd(Origin start) throws IOException {
    int boundary = 0;
    boolean more = true;
    while (true) {
      while (boundary < filled && !endsBlock(boundary)) {
        boundary++;
      }
      if (boundary > limit && boundary - unitStart() > limit) {
        reportOverlong(start.at(unitStart()));
        return unitStart();
      }
      if (boundary < filled) {
        int last = filled - 1;
        while (last > boundary && !scope.isBoundary(buffer[last])) {
          last--;
        }
        // A piece of a long line ends here, whether or not the line's end has been read.
        return scope.isBoundary(buffer[boundary])
            ? last + 1
            : boundary + (scope == Scope.RECORD ? 0 : 1);
      }
      if (!more) {
        return filled;
      }
      more = read();
    }
  }

  private boolean endsBlock(int at) {
    if (at < PIECE) {
      return scope.isBoundary(buffer[at]);
    }
    return scope == Scope.RECORD
        ? scope.isBoundary(buffer[at]) || Utf8.isFirstSpace(buffer, 0, at)
        : unit.isBoundary(buffer[at]);
  }

  /**
   * Where the overlong run or line starts. That is within the first piece, as any later boundary
   * would have ended the block.
   */
  private int unitStart() {
    int at = PIECE;
    while (at > 0 && !unit.isBoundary(buffer[at - 1])) {
      at--;
    }
    return at;
  }

  private void reportOverlong(String place) throws InputException {
    damage.report(
        Damage.Kind.OVERLONG_TEXT,
        place,
        unit == Scope.CHUNK
            ? "over 8 MiB of text with no white space starts here; break it up"
            : "a line of over 16 MiB starts here, too long for a pattern; break it up");
    skipping = true;
  }

  private boolean read() throws IOException {
    if (buffer.length < filled + READ + Long.SIZE) {
      buffer = Arrays.copyOf(buffer, buffer.length + buffer.length / 2);
    }
    int read = in.readNBytes(buffer, filled, READ);
    filled += read;
    return read > 0;
  }

  private Origin drop(int bytes, Origin start) {
    filled -= bytes;
    System.arraycopy(buffer, bytes, buffer, 0, filled);
    return start.plus(bytes);
  }
}
