package dev.wordmill.input.internal.codec;

import io.airlift.compress.snappy.SnappyDecompressor;
import java.io.IOException;
import org.xerial.snappy.Snappy;
import org.xerial.snappy.SnappyError;

/**
 * Unpacks raw snappy blocks. The native library is run from the temporary folder; where that is not
 * allowed, a decoder in Java takes its place.
 */
public final class SnappyDecoder {
  private static final boolean IS_NATIVE = loads();

  private SnappyDecoder() {}

  private static boolean loads() {
    try {
      Snappy.maxCompressedLength(0);
      return true;
    } catch (LinkageError | SnappyError e) {
      return false;
    }
  }

  public static boolean isNative() {
    return IS_NATIVE;
  }

  /** The size of a block's text. */
  public static int size(byte[] block, int start, int length) throws IOException {
    return IS_NATIVE
        ? Snappy.uncompressedLength(block, start, length)
        : SnappyDecompressor.getUncompressedLength(block, start);
  }

  /** Unpacks a block into an array that has room for its {@link #size}, and returns that size. */
  public static int decode(byte[] block, int start, int length, byte[] text) throws IOException {
    return IS_NATIVE
        ? Snappy.uncompress(block, start, length, text, 0)
        : new SnappyDecompressor().decompress(block, start, length, text, 0, text.length);
  }
}
