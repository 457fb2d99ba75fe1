package dev.wordmill.datasets.sample;

import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.conf.Configuration;

/** The SHA-256 of files' stored bytes, taken one after another in the order of listing. */
public record Fingerprint(String sha256) {
  public static Fingerprint of(InputFiles input, Configuration conf) throws IOException {
    MessageDigest digest = digest();
    for (InputFile file : input.files()) {
      try (InputStream in = file.open(0, conf)) {
        DigestUtils.updateDigest(digest, in);
      }
    }
    return of(digest);
  }

  public static Fingerprint of(MessageDigest digest) {
    return new Fingerprint(HexFormat.of().formatHex(digest.digest()));
  }

  public static MessageDigest digest() {
    return DigestUtils.getSha256Digest();
  }
}
