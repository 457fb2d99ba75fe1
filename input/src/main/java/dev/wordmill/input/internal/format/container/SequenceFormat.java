package dev.wordmill.input.internal.format.container;

import java.io.IOException;

/** Hadoop's SequenceFile, which is split at its sync markers. */
public final class SequenceFormat extends ContainerFormat {
  static final String SIGNATURE = "SEQ";

  public SequenceFormat() {
    super("SequenceFile");
  }

  @Override
  public boolean startsLike(String head) {
    return head.startsWith(SIGNATURE) && head.length() > 3 && head.charAt(3) < '\7';
  }

  @Override
  Container open(Source source) throws IOException {
    return new SequenceContainer(source);
  }
}
