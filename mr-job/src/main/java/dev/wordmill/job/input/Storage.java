package dev.wordmill.job.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;

/**
 * What a file's name and first stored bytes say of it. Nothing is unpacked, so a BOM inside an
 * archive is not seen.
 *
 * @param canCut whether several readers can each take a part
 * @param verbatim whether the stored bytes are the very text that is counted
 */
public record Storage(boolean canCut, boolean verbatim) {
  private static final int HEAD_BYTES = 64;

  public static Storage of(InputFile file, InputOptions options, Configuration conf)
      throws IOException {
    Layout named = Layout.byName(file, options);
    Layout layout = named;
    if (named.compression() == Compression.NONE) {
      try (InputStream in = file.open(0, conf)) {
        byte[] head = in.readNBytes(HEAD_BYTES);
        Compression packed = Compression.bySignature(head);
        layout = packed == Compression.NONE ? named.withHead(head, file) : named.with(packed);
      }
    }
    return new Storage(
        named.canCut() && layout.canCut(),
        layout.compression() == Compression.NONE
            && layout.charset().equals(UTF_8)
            && layout.format() == Layout.Format.PLAIN);
  }
}
