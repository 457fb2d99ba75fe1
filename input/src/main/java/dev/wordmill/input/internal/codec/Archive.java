package dev.wordmill.input.internal.codec;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.text.BulkStream;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.read.Damage;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.TaggedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The unpacked bytes of a compressed file. Where it is corrupt, this reports a fault and ends. */
public final class Archive extends BulkStream {
  private final TaggedInputStream stored;
  private final Compression compression;
  private final InputFile file;
  private final Configuration conf;
  private final DamageLog damage;
  private @Nullable InputStream unpacked;
  private long position;

  public Archive(
      InputStream stored,
      Compression compression,
      InputFile file,
      Configuration conf,
      DamageLog damage) {
    this.stored = new TaggedInputStream(stored);
    this.compression = compression;
    this.file = file;
    this.conf = conf;
    this.damage = damage;
  }

  static void reportCorrupt(DamageLog damage, String place) throws InputException {
    damage.report(
        Damage.Kind.CORRUPT_ARCHIVES, place, "the archive is cut short or corrupt; fetch it again");
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    try {
      if (unpacked == null) {
        unpacked = compression.unpack(stored, file, conf, damage);
      }
      int read = unpacked.read(buffer, offset, length);
      position += Math.max(0, read);
      return read;
    } catch (InputException e) {
      throw e;
    } catch (ZstdDecoder.NeedsNativeCode e) {
      throw e.in(file.name());
    } catch (IOException | IllegalArgumentException e) {
      stored.throwIfCauseOf(e); // A failing disk or network is no fault of the file.

      IOUtils.closeQuietly(unpacked);
      unpacked = InputStream.nullInputStream();
      reportCorrupt(damage, new Origin(file.name(), 0, " of the unpacked text").at(position));
      return -1;
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(unpacked, stored);
  }
}
