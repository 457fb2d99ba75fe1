package dev.wordmill.input.internal.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.text.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Jackson's parser, with a way to take a string as the UTF-8 that it is. Jackson would decode it a
 * byte at a time, which takes longer than counting its words. The text must be valid UTF-8.
 */
final class ByteParser extends UTF8StreamJsonParser {
  private static final int REPLACEMENT = 0xFFFD;
  private static final Factory FACTORY = new Factory();

  private ByteParser(
      IOContext context,
      int features,
      InputStream in,
      ByteQuadsCanonicalizer names,
      byte[] buffer,
      int filled) {
    super(context, features, in, null, names, buffer, 0, filled, 0, true);
  }

  /** A parser that starts as if so many arrays had been opened. */
  static ByteParser of(InputStream in, int arrays) {
    return FACTORY.parser(in, arrays);
  }

  /** The index of the last byte that was read, in the piece of text that it came in. */
  int index() {
    return _inputPtr - 1;
  }

  /** Adds the current string as a value. Half of a surrogate pair becomes U+FFFD. */
  void copyString(RecordBatch batch) throws IOException {
    if (!_tokenIncomplete) {
      batch.add(getText());
      return;
    }
    _tokenIncomplete = false;
    while (true) {
      int mark = nextMark();
      batch.append(_inputBuffer, _inputPtr, mark);
      _inputPtr = mark;
      if (mark == _inputEnd) {
        _loadMoreGuaranteed();
      } else if (_inputBuffer[_inputPtr++] == '"') {
        batch.endValue();
        return;
      } else if (_inputBuffer[mark] == '\\') {
        copyEscape(batch);
      } else {
        _throwUnquotedSpace(_inputBuffer[mark], "string value");
      }
    }
  }

  private void copyEscape(RecordBatch batch) throws IOException {
    char unit = _decodeEscaped();
    while (Character.isHighSurrogate(unit) && takesBackslash()) {
      char next = _decodeEscaped();
      if (Character.isLowSurrogate(next)) {
        batch.append(Character.toCodePoint(unit, next));
        return;
      }
      batch.append(REPLACEMENT);
      unit = next;
    }
    batch.append(Character.isSurrogate(unit) ? REPLACEMENT : unit);
  }

  private boolean takesBackslash() throws IOException {
    if (_inputPtr == _inputEnd) {
      _loadMoreGuaranteed();
    }
    boolean backslash = _inputBuffer[_inputPtr] == '\\';
    _inputPtr += backslash ? 1 : 0;
    return backslash;
  }

  @Override
  protected void _skipString() throws IOException {
    int mark = nextMark();
    // A piece may end inside a character.
    _inputPtr = mark < _inputEnd ? mark : _inputPtr;
    super._skipString();
  }

  private int nextMark() {
    return Utf8.nextMark(_inputBuffer, _inputPtr, _inputEnd, '"', '\\');
  }

  private static final class Factory extends JsonFactory {
    private static final long serialVersionUID = 1;

    Factory() {
      // Python writes NaN and Infinity.
      super(
          new JsonFactoryBuilder()
              .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
              .disable(StreamReadFeature.AUTO_CLOSE_SOURCE));
    }

    ByteParser parser(InputStream in, int arrays) {
      IOContext context = _createContext(ContentReference.unknown(), false);
      byte[] buffer = context.allocReadIOBuffer();
      Arrays.fill(buffer, 0, arrays, (byte) '[');
      return new ByteParser(
          context,
          _parserFeatures,
          in,
          _byteSymbolCanonicalizer.makeChild(_factoryFeatures),
          buffer,
          arrays);
    }
  }
}
