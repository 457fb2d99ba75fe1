package dev.wordmill.input.internal.codec;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.util.Native;
import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.text.BulkStream;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdDecompressor;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Unpacks zstd. The native library is run from the temporary folder; where that is not allowed, a
 * decoder in Java takes its place.
 */
public final class ZstdDecoder {
  private static final boolean IS_NATIVE = loads();

  /** The decoder in Java knows no skippable frames, and no windows of over 8 MiB. */
  public static final class NeedsNativeCode extends IOException {
    private static final long serialVersionUID = 1;

    private NeedsNativeCode(MalformedInputException cause) {
      super(cause);
    }

    public InputException in(String file) {
      return new InputException(
          file
              + " is damaged, or needs zstd's native library, which cannot be loaded;"
              + " set TMPDIR to a folder in which programs may run",
          this);
    }
  }

  private ZstdDecoder() {}

  private static boolean loads() {
    try {
      Native.load();
      return true;
    } catch (LinkageError e) {
      return false;
    }
  }

  public static boolean isNative() {
    return IS_NATIVE;
  }

  /** Unpacks a block into the first {@code size} bytes of an array, and returns its real size. */
  public static long decode(byte[] block, int start, int length, byte[] text, int size)
      throws IOException {
    try {
      return IS_NATIVE
          ? Zstd.decompressByteArray(text, 0, size, block, start, length)
          : new ZstdDecompressor().decompress(block, start, length, text, 0, size);
    } catch (MalformedInputException e) {
      throw new NeedsNativeCode(e);
    }
  }

  /** The text of all of a stream's frames. */
  public static InputStream stream(InputStream stored) throws IOException {
    if (IS_NATIVE) {
      return new ZstdInputStreamNoFinalizer(stored).setLongMax(31);
    }
    InputStream text = new ZstdInputStream(stored);
    return new BulkStream() {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
          return text.read(buffer, offset, length);
        } catch (MalformedInputException e) {
          throw new NeedsNativeCode(e);
        }
      }
    };
  }
}
