package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.codec.SnappyDecoder;
import io.airlift.compress.lz4.Lz4Codec;
import io.airlift.compress.lzo.LzoCodec;
import io.airlift.compress.lzo.LzopCodec;
import io.airlift.compress.snappy.SnappyCodec;
import io.airlift.compress.zstd.ZstdCodec;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionInputStream;

/**
 * A configuration that substitutes codecs in Java for those that need a native library, or a jar
 * that Hadoop may lack.
 */
final class SequenceCodecs extends Configuration {
  SequenceCodecs() {
    super(false);
  }

  @Override
  public Class<?> getClassByName(String name) throws ClassNotFoundException {
    return switch (name) {
      case "org.apache.hadoop.io.compress.ZStandardCodec" -> ZstdCodec.class;
      case "org.apache.hadoop.io.compress.Lz4Codec" -> Lz4Codec.class;
      case "org.apache.hadoop.io.compress.BZip2Codec" -> LazyBzip2.class;
      case "org.apache.hadoop.io.compress.SnappyCodec" ->
          SnappyDecoder.isNative() ? super.getClassByName(name) : SnappyCodec.class;
      case "com.hadoop.compression.lzo.LzoCodec" -> LzoCodec.class;
      case "com.hadoop.compression.lzo.LzopCodec" -> LzopCodec.class;
      default -> super.getClassByName(name);
    };
  }

  /**
   * Hadoop opens the stream for a compressed record before it has the record's bytes. A reset makes
   * bzip2 look for its header at the first read.
   */
  private static final class LazyBzip2 extends BZip2Codec {
    @Override
    public CompressionInputStream createInputStream(InputStream in) throws IOException {
      CompressionInputStream stream = super.createInputStream(in);
      stream.resetState();
      return stream;
    }
  }
}
