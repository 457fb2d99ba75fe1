package dev.wordmill.input.internal.range;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.codec.Archive;
import dev.wordmill.input.internal.codec.Bzip2Blocks;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.SeekableBytes;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.BulkStream;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.internal.text.SingleByteText;
import dev.wordmill.input.internal.text.StrictReader;
import dev.wordmill.input.internal.text.TextStream;
import dev.wordmill.input.read.Damage;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.tokenizers.Scope;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Opens a range as a stream of UTF-8: unpacked, trimmed to its share, and decoded. */
public final class RangeSource implements Format.Source, Closeable {

  private static final int SMALL_FILE = 1 << 16;

  private final FileRange range;
  private final InputFile file;
  private final InputOptions options;
  private final Configuration conf;
  private final DamageLog damage;
  private final List<Closeable> opened = new ArrayList<>();

  /** Takes the faults that another reading of the same bytes reports, so that none counts twice. */
  private final DamageLog unreported;

  private byte @Nullable [] smallFile;
  private @Nullable InputStream stream;
  private @Nullable Layout inspected;
  private volatile long position;
  private final Scope scope;

  public RangeSource(
      FileRange range, InputOptions options, Scope scope, Configuration conf, DamageLog damage) {
    this.scope = scope;
    this.range = range;
    this.file = range.file();
    this.options = options;
    this.conf = conf;
    this.damage = damage;
    unreported = new DamageLog(options.lenient());
  }

  /** A whole file, opened only to learn its layout or fields. */
  public static RangeSource toInspect(InputFile file, InputOptions options, Configuration conf) {
    return new RangeSource(FileRange.whole(file), options, Scope.LINE, conf, new DamageLog(true));
  }

  /**
   * Makes this source read the rest of a piped stream in place of its range, unless that is null.
   */
  public RangeSource continuedBy(@Nullable InputStream rest) {
    stream = rest;
    return this;
  }

  /** The share of the range's stored bytes that has been read. */
  public float progress() {
    return Math.min(1, Math.max(0, position - range.start()) / (range.length() + 1f));
  }

  @Override
  public InputFile file() {
    return file;
  }

  @Override
  public long start() {
    return range.start();
  }

  @Override
  public long end() {
    return range.end();
  }

  @Override
  public SeekableBytes stored() {
    return closing(new SeekableBytes(file, conf));
  }

  @Override
  public void progress(double share) {
    position = range.start() + (long) (share * range.length());
  }

  @Override
  public <C extends Closeable> C closing(C resource) {
    opened.add(resource);
    return resource;
  }

  /** Tells the search which fields the whole file has. */
  public void search(FieldSearch search, boolean lenient) throws IOException {
    try (RangeSource whole =
        new RangeSource(FileRange.whole(file), options, scope, conf, new DamageLog(lenient))) {
      whole.layout().format().search(whole, search);
    }
  }

  /**
   * Called at the end of a range. Only the first range of a file checks, so the file is counted
   * once.
   */
  public void remarkIfFieldIsMissing(boolean hadText) throws IOException {
    if (range.start() == 0 && options.fields().size() > (hadText ? 1 : 0)) {
      FieldSearch search = new FieldSearch(options.fields());
      search(search, true);
      if (search.hasFailed()) {
        damage.remark(Damage.Kind.FILES_WITHOUT_FIELD, file::name);
      }
    }
  }

  @Override
  public InputOptions options() {
    return options;
  }

  @Override
  public DamageLog damage() {
    return damage;
  }

  public Blocks open(BlockSplitter splitter) throws IOException {
    // If the file was split by its name but cannot be, the first range reads all of it.
    return range.start() > 0 && !layout().isSplittable()
        ? () -> null
        : layout().format().open(this, splitter);
  }

  @Override
  public TextStream text() throws IOException {
    Layout layout = layout();
    if (stream != null) {
      return asUtf8(
          new TextStream(stream, new Origin(file.name(), range.start(), "")), layout.charset());
    }
    FileRange part = layout.isSplittable() ? range : FileRange.whole(file);
    boolean atWords = layout.format().splitting() == Format.Splitting.AT_WORDS;
    return asUtf8(
        unpack(part, layout, atWords ? scope : Scope.WHOLE_LINE, damage), layout.charset());
  }

  private TextStream asUtf8(TextStream text, Charset charset) throws IOException {
    if (charset.equals(UTF_8)) {
      return text;
    }
    InputStream utf8 =
        SingleByteText.suits(charset)
            ? new SingleByteText(text, charset, damage)
            : ReaderInputStream.builder()
                .setReader(new StrictReader(text.bytes(), charset, text.origin(), damage))
                .setBufferSize(1 << 14)
                .setCharsetEncoder(
                    UTF_8
                        .newEncoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith("\uFFFD".getBytes(UTF_8)))
                .get();
    return new TextStream(
        utf8, new Origin(file.name(), range.start(), "").derived("text as UTF-8"));
  }

  public Layout layout() throws IOException {
    if (inspected == null) {
      inspected = inspect();
    }
    return inspected;
  }

  private Layout inspect() throws IOException {
    byte[] head = stored(0).readNBytes(Layout.HEAD_BYTES);
    close();
    Layout layout = Layout.byName(file, options).withStoredHead(head);
    if (layout.compression() != Compression.NONE) {
      head =
          unpack(FileRange.whole(file), layout, Scope.LINE, unreported)
              .bytes()
              .readNBytes(Layout.HEAD_BYTES);
      close();
    }
    return layout.withHead(head, file, options);
  }

  /** The unpacked bytes that belong to a part of the file, without a BOM. */
  private TextStream unpack(FileRange part, Layout layout, Scope scope, DamageLog faults)
      throws IOException {
    InputStream stored = stored(part.start());
    position = part.start();
    Origin origin = new Origin(file.name(), part.start(), "");
    InputStream own;
    InputStream rest = InputStream.nullInputStream();
    if (layout.compression() == Compression.NONE) {
      own = upTo(part.end(), stored);
      rest = part.end() < file.length() ? stored : rest;
    } else if (layout.compression() == Compression.BZIP2) {
      Bzip2Blocks blocks = new Bzip2Blocks(upTo(file.length(), stored), part.start(), file);
      own = blocks.upTo(part.end(), faults);
      rest = blocks.upTo(file.length(), unreported);
    } else {
      own = new Archive(upTo(file.length(), stored), layout.compression(), file, conf, faults);
      opened.add(own);
    }
    if (layout.compression() != Compression.NONE) {
      origin = origin.derived("unpacked text");
    }
    if (part.start() == 0) {
      InputStream bytes = part.end() < file.length() ? new RangeStream(own, rest, scope) : own;
      return new TextStream(bytes, origin.plus(bytes.readNBytes(layout.bom()).length));
    }
    RangeStream bytes = new RangeStream(own, rest, scope);
    return new TextStream(bytes, origin.plus(bytes.skipToBoundary()));
  }

  /**
   * Opens the stored bytes. A small file is cached, as it is opened twice: for its head and for its
   * text.
   */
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

  @Override
  public void close() throws IOException {
    Collections.reverse(opened);
    IOUtils.close(opened.toArray(new Closeable[0]));
    opened.clear();
  }
}
