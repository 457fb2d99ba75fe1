package dev.wordmill.input.internal.format.container;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.codec.ZstdDecoder;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.input.internal.format.SeekableBytes;
import dev.wordmill.input.internal.format.container.Column.Use;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the user's fields in a {@link Container}, and turns its library's failures into damage. */
final class ContainerRecords implements RecordFormat.RecordSource {
  private static final int RECORDS_FOR_EACH_PROGRESS = 16;

  private final ContainerFormat format;
  private final Format.Source source;

  /** Null if there is no more to read. */
  private @Nullable Container file;

  private long records;

  ContainerRecords(ContainerFormat format, Format.Source source) throws IOException {
    this.format = format;
    this.source = source;
    try {
      file = format.open(source);
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
      // Every range of the file fails here, so only the first counts the fault.
      fail(e, source.start() == 0);
    }
  }

  int parts() {
    return file == null ? 0 : file.parts();
  }

  /** All the columns, with those of text first. */
  List<String> allColumns() {
    return names(Use.values());
  }

  private List<String> names(Use... uses) {
    List<Column> columns = file == null ? List.of() : file.columns();
    return Stream.of(uses)
        .flatMap(use -> columns.stream().filter(column -> column.use() == use))
        .map(Column::name)
        .toList();
  }

  /**
   * Prepares to read the columns that the options name. A file with none of them has no records.
   */
  ContainerRecords select() throws IOException {
    if (file == null) {
      return this;
    }
    List<String> wanted = source.options().fields();
    if (wanted.isEmpty()) {
      if (file.usualField() == null) {
        throw refusal("the " + format + " has columns", "field", names(Use.TEXT));
      }
      wanted = List.of(file.usualField());
    }
    Set<Column> fields = new HashSet<>();
    for (String field : wanted) {
      fields.addAll(find(file, field));
    }
    String by = source.options().by();
    // A partition gives the group where its column cannot, as for a timestamp.
    List<Column> group =
        (by == null ? List.<Column>of() : find(file, by))
            .stream()
                .filter(column -> column.use() != Use.NONE || source.file().group() == null)
                .toList();
    Map<Column, ColumnSink> sinks = new HashMap<>();
    Stream.concat(fields.stream(), group.stream())
        .forEach(
            column ->
                sinks.put(column, sink(column, fields.contains(column), group.contains(column))));
    try {
      if (fields.isEmpty()) {
        file = null;
      } else {
        file.select(sinks, !group.isEmpty());
      }
    } catch (IOException | RuntimeException e) {
      fail(e, true);
      file = null;
    }
    return this;
  }

  /** The column of this name, if there is one. */
  private List<Column> find(Container in, String field) throws InputException {
    List<Column> columns = in.columns();
    int at = FieldSearch.column(columns.stream().map(Column::name).toList(), field, source.file());
    if (at >= 0 && columns.get(at).use() == Use.ENCRYPTED) {
      throw new InputException(
          "%s: the column '%s' is encrypted; write a decrypted copy"
              .formatted(source.file().name(), columns.get(at).name()));
    }
    return at < 0 ? List.of() : List.of(columns.get(at));
  }

  private ColumnSink sink(Column column, boolean isField, boolean isGroup) {
    String problem = "the column '%s' is not text".formatted(column.name());
    return new ColumnSink(
        column.use(),
        isField,
        isGroup,
        source,
        this::where,
        () ->
            isField
                ? refusal(problem, "field", names(Use.TEXT))
                : refusal(
                    problem + ", a plain number, a boolean or a date",
                    "by",
                    names(Use.TEXT, Use.LABEL)));
  }

  private InputException refusal(String problem, String option, List<String> allowed) {
    return new InputException(
        Message.of(
            source.file().name(),
            ": ",
            problem,
            "; ",
            allowed.isEmpty()
                ? "it has none that is text, so leave it out"
                : FieldSearch.offer(option, allowed)),
        null);
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    if (file == null) {
      return false;
    }
    try {
      if (!file.next(batch)) {
        return false;
      }
      batch.endRow();
      if (++records % RECORDS_FOR_EACH_PROGRESS == 0 && !Double.isNaN(file.progress())) {
        source.progress(file.progress());
      }
      return true;
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
      batch.dropRecord();
      fail(e, true);
      return file.skipPart();
    }
  }

  @Override
  public String where() {
    return source.file().name() + (file == null ? "" : ", " + file.where());
  }

  /**
   * Reports a failure. A library may throw anything on a damaged file, and may wrap one of our
   * exceptions.
   */
  private void fail(Throwable failure, boolean counts) throws IOException {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      root = cause;
      if (cause instanceof InputException refusal) {
        throw refusal;
      } else if (cause instanceof ZstdDecoder.NeedsNativeCode limit) {
        throw limit.in(source.file().name());
      } else if (cause instanceof LinkageError || cause instanceof ClassNotFoundException) {
        throw new InputException(
            "%s needs a codec that cannot be loaded (%s); write the %s with another, such as snappy or zstd"
                .formatted(
                    source.file().name(), requireNonNullElse(cause.getMessage(), cause), format),
            failure);
      } else if (cause instanceof SeekableBytes.Failure storage) {
        throw storage.getCause() instanceof InputException refusal ? refusal : storage;
      }
    }
    if (file != null && file.isAtAnotherFile()) {
      source.damage().report(Damage.Kind.DAMAGED_FILES, where(), JoinedFiles.PROBLEM);
    } else if (root instanceof OutOfMemoryError) {
      throw new InputException(
          "%s: this part of the %s does not fit in memory, or is damaged; give the JVM more, as in WORDMILL_OPTS=-Xmx4g, or write it in smaller parts"
              .formatted(where(), format),
          failure);
    } else if (counts || !source.options().lenient()) {
      String why = root instanceof StackOverflowError ? " (it is nested too deeply)" : "";
      source
          .damage()
          .report(
              Damage.Kind.DAMAGED_FILES,
              where(),
              "the %s is cut short or damaged%s; fetch it again".formatted(format, why));
    }
  }
}
