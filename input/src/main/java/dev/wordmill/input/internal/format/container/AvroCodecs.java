package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.codec.SnappyDecoder;
import dev.wordmill.input.internal.codec.ZstdDecoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.apache.avro.file.Codec;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.commons.io.function.IOUnaryOperator;

/** Gives Avro decoders in Java, in place of its native ones where those cannot be loaded. */
final class AvroCodecs {
  private AvroCodecs() {}

  /** Avro has tried to load snappy before it opens any file. */
  static void standInForSnappy() {
    if (!SnappyDecoder.isNative()) {
      register(DataFileConstants.SNAPPY_CODEC, AvroCodecs::snappy);
    }
  }

  /** Says whether a file that is open must be opened again, as it has been given native zstd. */
  static boolean standInForZstd(String codec) {
    boolean needed = codec.equals(DataFileConstants.ZSTANDARD_CODEC) && !ZstdDecoder.isNative();
    if (needed) {
      register(codec, AvroCodecs::zstd);
    }
    return needed;
  }

  /** A block ends with the checksum of its text. */
  private static ByteBuffer snappy(ByteBuffer block) throws IOException {
    int start = block.arrayOffset() + block.position();
    int length = block.remaining() - Integer.BYTES;
    byte[] text = new byte[SnappyDecoder.size(block.array(), start, length)];
    SnappyDecoder.decode(block.array(), start, length, text);
    CRC32 checksum = new CRC32();
    checksum.update(text);
    if ((int) checksum.getValue() != block.getInt(block.position() + length)) {
      throw new IOException("a block's checksum is wrong");
    }
    return ByteBuffer.wrap(text);
  }

  private static ByteBuffer zstd(ByteBuffer block) throws IOException {
    try (InputStream text =
        ZstdDecoder.stream(
            new ByteArrayInputStream(
                block.array(), block.arrayOffset() + block.position(), block.remaining()))) {
      return ByteBuffer.wrap(text.readAllBytes());
    }
  }

  private static synchronized void register(String name, IOUnaryOperator<ByteBuffer> decoder) {
    CodecFactory.addCodec(
        name,
        new CodecFactory() {
          @Override
          protected Codec createInstance() {
            return new ReadOnlyCodec(name, decoder);
          }
        });
  }

  private static final class ReadOnlyCodec extends Codec {
    private final String name;
    private final IOUnaryOperator<ByteBuffer> decoder;

    ReadOnlyCodec(String name, IOUnaryOperator<ByteBuffer> decoder) {
      this.name = name;
      this.decoder = decoder;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public ByteBuffer compress(ByteBuffer text) {
      throw new UnsupportedOperationException();
    }

    @Override
    public ByteBuffer decompress(ByteBuffer block) throws IOException {
      return decoder.apply(block);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof ReadOnlyCodec codec && codec.name.equals(name);
    }

    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }
}
