package dev.wordmill.job.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/**
 * What a file's name and first bytes say of it.
 *
 * @param canCut whether several readers can each take a part
 * @param verbatim whether the stored bytes are the very text that is counted
 */
public record Storage(boolean canCut, boolean verbatim) {

  public static Storage of(InputFile file, InputOptions options, Configuration conf)
      throws IOException {
    Layout layout;
    try (SliceSource source = new SliceSource(Slice.whole(file), options, conf, new Damage(true))) {
      layout = source.inspect();
    }
    return new Storage(
        Splits.canCut(file, options) && layout.canCut(),
        layout.compression() == Compression.NONE
            && layout.charset().equals(UTF_8)
            && layout.format() == Layout.Format.PLAIN);
  }
}
