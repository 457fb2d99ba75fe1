package dev.wordmill.input.internal.codec;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.read.Damage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.compressors.z.ZCompressorInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;

/** How a file is packed. None of these needs Hadoop's native library. */
public enum Compression {
  NONE(1),
  GZIP(4, ".gz", ".gzip"),
  BZIP2(40, ".bz2", ".bzip2"),
  ZSTD(4, ".zst", ".zstd"),
  SNAPPY(2, ".snappy", ".sz"),
  LZ4(2, ".lz4"),

  COMPRESS(4, ".z"),
  /** Other formats that Hadoop's own jobs write, read through its codecs. */
  HADOOP(4, ".deflate", ".lzo"),
  /**
   * Text under an archive's name. A browser may have unpacked it, but it may as well be an error
   * page or a Git LFS pointer, so it is a fault.
   */
  MISNAMED(1);

  /** The rough cost of counting a stored byte, where a byte of plain text costs 1. */
  public final int workPerByte;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> suffixes;

  Compression(int workPerByte, String... suffixes) {
    this.workPerByte = workPerByte;
    this.suffixes = List.of(suffixes);
  }

  public static Compression byName(InputFile file) {
    String name = file.id().leaf();
    String suffix = name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT);
    for (Compression compression : values()) {
      if (compression.suffixes.contains(suffix)) {
        return compression;
      }
    }
    return NONE;
  }

  /** The extension of what a file holds, in lower case: {@code csv} for {@code a.CSV.gz}. */
  public static String innerExtension(InputFile file) {
    String name = file.id().leaf().toLowerCase(Locale.ROOT);
    if (byName(file) != NONE) {
      name = name.substring(0, name.lastIndexOf('.'));
    }
    return name.indexOf('.') < 0 ? "" : name.substring(name.lastIndexOf('.') + 1);
  }

  /**
   * The compression that a file's first bytes show, given as a character for each. No text starts
   * like these.
   */
  public static Compression bySignature(String start) {
    if (start.startsWith("\u001f\u008b")) {
      return GZIP;
    } else if (start.startsWith("\u001f\u009d")) {
      return COMPRESS;
    } else if (start.startsWith("\u0004\"M\u0018")) {
      return LZ4;
    } else if (start.startsWith("ÿ\6\0\0sNaPpY")) {
      return SNAPPY;
    } else if (start.startsWith("(µ/ý") || start.startsWith("*M\u0018", 1)) {
      return ZSTD; // The second is a frame that is to be skipped.
    }
    boolean bzip2 =
        start.startsWith("BZh")
            && (start.startsWith("1AY&SY", 4) || start.startsWith("\u0017rE8P", 4));
    return bzip2 ? BZIP2 : NONE;
  }

  /** Whether its files have a signature, and these first bytes are not even a part of one. */
  public boolean rulesOut(String start) {
    return !start.startsWith(signatureStart()) && !signatureStart().startsWith(start);
  }

  /** Whether all its files have a signature, even those of no text. */
  public boolean hasSignature() {
    return !signatureStart().isEmpty();
  }

  private String signatureStart() {
    return switch (this) {
      case GZIP, COMPRESS -> "\u001f";
      case BZIP2 -> "BZh";
      case ZSTD -> "(µ/ý";
      default -> "";
    };
  }

  /** Unpacks a whole file, with all its members. {@link Bzip2Blocks} reads bzip2. */
  InputStream unpack(InputStream stored, InputFile file, Configuration conf, DamageLog damage)
      throws IOException {
    return switch (this) {
      case GZIP ->
          Libraries.gzip(stored, () -> damage.remark(Damage.Kind.TRAILING_BYTES, file::name));
      case COMPRESS -> Libraries.compress(stored);
      case ZSTD -> ZstdDecoder.stream(stored);
      case SNAPPY -> HadoopBlocks.snappy(stored);
      case LZ4 -> HadoopBlocks.lz4(stored);
      case HADOOP -> Libraries.hadoop(stored, file, conf);
      case MISNAMED -> {
        damage.report(
            Damage.Kind.MISNAMED_FILES,
            file.name(),
            "it is named as an archive, but holds plain text; if it is an error page, fetch it again;"
                + " if it has been unpacked, take the extension off its name");
        yield stored;
      }
      case NONE, BZIP2 -> throw new IllegalStateException(name());
    };
  }

  /** A class of its own, so that plain input loads none of the libraries. */
  private static final class Libraries {
    static InputStream gzip(InputStream stored, Runnable onTrailingText) throws IOException {
      return new GzipMembers(stored, onTrailingText);
    }

    static InputStream compress(InputStream stored) throws IOException {
      return new ZCompressorInputStream(new BufferedInputStream(stored), 1 << 10);
    }

    static InputStream hadoop(InputStream stored, InputFile file, Configuration conf)
        throws IOException {
      CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(file.path());
      try {
        if (codec != null) {
          return codec.createInputStream(stored);
        }
      } catch (RuntimeException | LinkageError e) {
        throw new InputException(missingCodec(file), e);
      }
      throw new InputException(missingCodec(file));
    }

    private static String missingCodec(InputFile file) {
      return "Hadoop's codec for " + file.name() + " is not installed; use gzip, bzip2 or zstd";
    }
  }
}
