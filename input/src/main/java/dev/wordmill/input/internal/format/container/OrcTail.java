package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.codec.SnappyDecoder;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.SeekableBytes;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;

/** Opens an ORC file by its tail, which names its codec and says where its stripes lie. */
final class OrcTail {
  private static final int LONGEST_POSTSCRIPT = 255;

  /** A file's last bytes are its signature and the size of its postscript. */
  private static final Pattern SEAM = Pattern.compile("\\x03ORC.ORC", Pattern.DOTALL);

  private OrcTail() {}

  static Reader open(Format.Source source) throws IOException {
    if (codec(source) == OrcProto.CompressionKind.SNAPPY && !SnappyDecoder.isNative()) {
      System.setProperty("orc.compress.snappy.impl", "aircompressor");
    }
    // The library asks for a file system, and Hadoop's local one cannot open every legal name.
    FileSystem files =
        new RawLocalFileSystem() {
          @Override
          public FSDataInputStream open(Path any) {
            return new FSDataInputStream(source.stored());
          }
        };
    Reader reader =
        source.closing(
            OrcFile.createReader(
                new Path("file"),
                OrcFile.readerOptions(new Configuration(false))
                    .filesystem(files)
                    .maxLength(source.file().length())
                    .convertToProlepticGregorian(true)));
    JoinedFiles.refuse(
        source, unaccounted(reader, source.file().length()), ContainerFormat.ORC.signature, SEAM);
    return reader;
  }

  /** The library picks its decoder as it opens a file, so this looks at the postscript first. */
  private static OrcProto.CompressionKind codec(Format.Source source) throws IOException {
    try (SeekableBytes file = source.stored()) {
      file.seek(Math.max(0, source.file().length() - LONGEST_POSTSCRIPT - 1));
      byte[] tail = file.readAllBytes();
      int size = Byte.toUnsignedInt(tail[tail.length - 1]);
      return OrcProto.PostScript.parser()
          .parseFrom(tail, tail.length - 1 - size, size)
          .getCompression();
    }
  }

  /** The bytes between the last stripe and the file's tail. */
  private static long unaccounted(Reader reader, long length) {
    OrcProto.FileTail tail = reader.getFileTail();
    OrcProto.PostScript sizes = tail.getPostscript();
    return length
        - (1 + tail.getPostscriptLength() + sizes.getFooterLength())
        - (sizes.getMetadataLength() + sizes.getStripeStatisticsLength())
        - reader.getStripes().stream()
            .mapToLong(part -> part.getOffset() + part.getLength())
            .reduce(ContainerFormat.ORC.signature.length(), Math::max);
  }
}
