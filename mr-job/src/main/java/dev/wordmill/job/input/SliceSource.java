package dev.wordmill.job.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.tokenizers.Scope;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Opens a slice as a stream of UTF-8: unpacked, trimmed to its share, decoded, and one field. */
final class SliceSource implements Closeable {
  private static final int HEAD_BYTES = 64;
  private static final int SMALL_FILE = 1 << 16;

  /** A stream, and how to name places in it. */
  record Text(InputStream bytes, Origin origin) {}

  private final Slice slice;
  private final InputFile file;
  private final InputOptions options;
  private final Configuration conf;
  private final Damage damage;
  private final List<Closeable> opened = new ArrayList<>();

  /** For faults that another reading of the same bytes reports. */
  private final Damage unheard;

  private byte @Nullable [] smallFile;
  private volatile long position;

  SliceSource(Slice slice, InputOptions options, Configuration conf, Damage damage) {
    this.slice = slice;
    this.file = slice.file();
    this.options = options;
    this.conf = conf;
    this.damage = damage;
    unheard = new Damage(options.lenient());
  }

  /** The share of the slice's stored bytes that has been read. */
  float progress() {
    return Math.min(1, Math.max(0, position - slice.start()) / (slice.length() + 1f));
  }

  Text open(Scope scope) throws IOException {
    Layout layout = inspect();
    if (slice.start() > 0 && !layout.canCut()) {
      // The name promised more than the file allows, so the first slice reads all of it.
      return new Text(InputStream.nullInputStream(), new Origin(file, 0, ""));
    }
    Slice part = layout.canCut() ? slice : Slice.whole(file);
    String field = Objects.requireNonNullElse(options.field(), "");
    return switch (layout.format()) {
      case PLAIN -> asUtf8(share(part, layout, scope, damage), layout, damage);
      case JSON_LINES ->
          encode(jsonField(part, layout, field, damage), utf8(), "field's text", part.start());
      case TABLE -> {
        Text table = asUtf8(share(part, layout, scope, damage), layout, damage);
        Reader column = new TableField(new ValidUtf8(table, damage), field, file, damage);
        yield encode(column, ISO_8859_1.newEncoder(), "field's text", 0);
      }
    };
  }

  /** The file's records, for a look at their fields; null if it is not JSON Lines. */
  @Nullable JsonField records(String field) throws IOException {
    Layout layout = inspect();
    return layout.format() == Layout.Format.JSON_LINES
        ? jsonField(slice, layout, field, unheard)
        : null;
  }

  Layout inspect() throws IOException {
    Layout layout = Layout.byName(file, options);
    byte[] head = head(layout);
    if (layout.compression() == Compression.NONE
        && Compression.bySignature(head) != Compression.NONE) {
      layout = layout.with(Compression.bySignature(head));
      head = head(layout);
    }
    return layout.withHead(head, file);
  }

  private byte[] head(Layout layout) throws IOException {
    byte[] head =
        share(Slice.whole(file), layout, Scope.LINE, unheard).bytes.readNBytes(HEAD_BYTES);
    close();
    return head;
  }

  private JsonField jsonField(Slice part, Layout layout, String field, Damage faults)
      throws IOException {
    return new JsonField(
        asUtf8(share(part, layout, Scope.WHOLE_LINE, faults), layout, faults), field, faults);
  }

  /** The unpacked bytes that belong to a part of the file, without a BOM. */
  private Text share(Slice part, Layout layout, Scope scope, Damage faults) throws IOException {
    InputStream stored = stored(part.start());
    position = part.start();
    Origin origin = new Origin(file, part.start(), "");
    InputStream own;
    InputStream rest = InputStream.nullInputStream();
    if (layout.compression() == Compression.NONE) {
      own = upTo(part.end(), stored);
      rest = part.end() < file.length() ? stored : rest;
    } else if (layout.compression() == Compression.BZIP2) {
      Bzip2Blocks blocks = new Bzip2Blocks(upTo(file.length(), stored), part.start(), file);
      own = blocks.upTo(part.end(), faults);
      rest = blocks.upTo(file.length(), unheard);
    } else {
      own = new Archive(upTo(file.length(), stored), layout.compression(), file, conf, faults);
      opened.add(own);
    }
    if (layout.compression() != Compression.NONE) {
      origin = origin.derived("unpacked text");
    }
    if (part.start() == 0) {
      InputStream bytes = part.end() < file.length() ? new SliceStream(own, rest, scope) : own;
      return new Text(bytes, origin.plus(bytes.readNBytes(layout.bom()).length));
    }
    SliceStream bytes = new SliceStream(own, rest, scope);
    return new Text(bytes, origin.plus(bytes.skipToBoundary()));
  }

  /** A small file is held, as opening it again after a look at its head costs more than reading. */
  private InputStream stored(long offset) throws IOException {
    if (file.length() > SMALL_FILE) {
      InputStream in = file.open(offset, conf);
      opened.add(in);
      return in;
    }
    if (smallFile == null) {
      try (InputStream in = file.open(0, conf)) {
        smallFile = in.readNBytes((int) file.length());
      }
    }
    return new ByteArrayInputStream(smallFile, (int) offset, smallFile.length);
  }

  private InputStream upTo(long end, InputStream stored) {
    return new BulkStream() {
      @Override
      @SuppressWarnings("NonAtomicVolatileUpdate") // One thread reads at a time.
      public int read(byte[] buffer, int offset, int length) throws IOException {
        if (position >= end) {
          return -1;
        }
        int read = stored.read(buffer, offset, (int) Math.min(length, end - position));
        position += Math.max(0, read);
        return read;
      }
    };
  }

  private Text asUtf8(Text text, Layout layout, Damage faults) throws IOException {
    return layout.charset().equals(UTF_8)
        ? text
        : encode(
            new StrictReader(text.bytes, layout.charset(), text.origin, faults),
            utf8(),
            "text as UTF-8",
            slice.start());
  }

  /** JSON can spell half of a surrogate pair, which becomes U+FFFD. */
  private static CharsetEncoder utf8() {
    return UTF_8
        .newEncoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .replaceWith("\uFFFD".getBytes(UTF_8));
  }

  private Text encode(Reader text, CharsetEncoder encoder, String what, long from)
      throws IOException {
    InputStream bytes =
        ReaderInputStream.builder()
            .setReader(text)
            .setBufferSize(1 << 14)
            .setCharsetEncoder(encoder)
            .get();
    return new Text(bytes, new Origin(file, from, "").derived(what));
  }

  @Override
  public void close() throws IOException {
    Collections.reverse(opened);
    IOUtils.close(opened.toArray(new Closeable[0]));
    opened.clear();
  }
}
