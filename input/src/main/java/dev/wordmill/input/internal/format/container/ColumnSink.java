package dev.wordmill.input.internal.format.container;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Column.Use;
import dev.wordmill.input.internal.text.StrictReader;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Utf8Check;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Supplier;

/**
 * Takes the values of a column that is a field, names the group, or does both. A column of the
 * wrong type is refused only at its first value, as writers give any type to a column of nulls.
 */
final class ColumnSink {
  private final Use use;
  private final boolean isField;
  private final boolean isGroup;
  private final Format.Source source;
  private final Supplier<String> place;
  private final Supplier<InputException> wrongType;

  ColumnSink(
      Use use,
      boolean isField,
      boolean isGroup,
      Format.Source source,
      Supplier<String> place,
      Supplier<InputException> wrongType) {
    this.use = use;
    this.isField = isField;
    this.isGroup = isGroup;
    this.source = source;
    this.place = place;
    this.wrongType = wrongType;
  }

  /** Takes a value that its format defines as UTF-8, whatever the options' charset is. */
  void string(byte[] stored, int start, int end, RecordBatch batch) throws IOException {
    if (!Utf8Check.isValid(stored, start, end)) {
      source
          .damage()
          .report(
              Damage.Kind.BAD_BYTES,
              place.get(),
              "the bytes are not valid UTF-8, as this format's strings must be; write it again");
      string(new String(stored, start, end - start, UTF_8), batch);
    } else {
      takeValid(stored, start, end, batch);
    }
  }

  void string(String value, RecordBatch batch) throws IOException {
    byte[] utf8 = value.getBytes(UTF_8);
    takeValid(utf8, 0, utf8.length, batch);
  }

  /** Takes a value that is only bytes, as text in the options' charset. */
  void binary(byte[] stored, int start, int end, RecordBatch batch) throws IOException {
    Charset charset = source.options().encoding();
    if (charset.equals(UTF_8) && Utf8Check.isValid(stored, start, end)) {
      takeValid(stored, start, end, batch);
      return;
    }
    try {
      string(
          charset.newDecoder().decode(ByteBuffer.wrap(stored, start, end - start)).toString(),
          batch);
    } catch (CharacterCodingException e) {
      StrictReader.report(charset, place.get(), source.damage());
      string(new String(stored, start, end - start, charset), batch);
    }
  }

  private void takeValid(byte[] utf8, int start, int end, RecordBatch batch) throws IOException {
    if (isField) {
      batch.append(utf8, start, end);
      batch.endValue();
    }
    if (isGroup) {
      batch.group(new String(utf8, start, end - start, UTF_8));
    }
  }

  /** Takes a number, a boolean or a date. */
  void label(Object value, RecordBatch batch) throws IOException {
    if (isField && value.equals(Double.NaN)) {
      batch.skipValue(); // pandas writes NaN for a missing text.
    } else if (isField) {
      other(batch);
    }
    if (isGroup) {
      batch.group(value.toString());
    }
  }

  /** Takes a value that is neither text nor a label, which a union may have beside those. */
  void other(RecordBatch batch) throws InputException {
    if (use == Use.NONE || (isField && use != Use.TEXT)) {
      throw wrongType.get();
    } else if (isField) {
      batch.skipValue();
    }
  }
}
