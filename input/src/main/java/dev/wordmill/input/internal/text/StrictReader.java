package dev.wordmill.input.internal.text;

import dev.wordmill.input.InputException;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Decodes like the JDK's reader, but reports the offset of each invalid sequence. */
public final class StrictReader extends Reader {
  private final InputStream in;
  private final CharsetDecoder decoder;
  private final Origin origin;
  private final DamageLog damage;
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 15).flip();
  private final CharBuffer chars = CharBuffer.allocate(1 << 15).flip();
  private long bytesBefore;
  private boolean ended;

  public StrictReader(InputStream in, Charset charset, Origin origin, DamageLog damage) {
    this.in = in;
    this.decoder = charset.newDecoder();
    this.origin = origin;
    this.damage = damage;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    while (!chars.hasRemaining()) {
      if (ended && !bytes.hasRemaining()) {
        return -1;
      }
      decode();
    }
    int count = Math.min(length, chars.remaining());
    chars.get(buffer, offset, count);
    return count;
  }

  /** Reports bytes that are not valid in a charset. */
  public static void report(Charset charset, String place, DamageLog damage) throws InputException {
    damage.report(
        Damage.Kind.BAD_BYTES,
        place,
        Message.of(
            "the bytes are not valid ",
            charset,
            "; name the right charset with ",
            Message.option("encoding")));
  }

  private void decode() throws IOException {
    chars.clear().limit(chars.capacity() - 1); // The last place is for a replacement.
    CoderResult result = decoder.decode(bytes, chars, ended);
    chars.limit(chars.capacity());
    if (result.isError()) {
      report(decoder.charset(), origin.at(bytesBefore + bytes.position()), damage);
      chars.put(decoder.replacement());
      bytes.position(bytes.position() + result.length());
    } else if (result.isUnderflow()) {
      bytesBefore += bytes.position();
      bytes.compact();
      int read = in.readNBytes(bytes.array(), bytes.position(), bytes.remaining());
      ended = read == 0;
      bytes.position(bytes.position() + read).flip();
    }
    chars.flip();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
