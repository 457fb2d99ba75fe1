package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.ForeignFormat;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.util.Set;

/** ORC, which is split between stripes. */
public final class OrcFormat extends ContainerFormat {
  static final String SIGNATURE = "ORC";

  public OrcFormat() {
    super("ORC file", "orc");
  }

  @Override
  public boolean startsLike(String head) {
    return head.startsWith(SIGNATURE) && ForeignFormat.isBinary(head);
  }

  @Override
  Container open(Source source) throws IOException {
    return new OrcContainer(source);
  }

  @Override
  public Set<Library> libraries() {
    return Set.of(Library.ORC);
  }
}
