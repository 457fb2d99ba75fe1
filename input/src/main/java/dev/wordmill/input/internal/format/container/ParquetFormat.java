package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.ForeignFormat;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.util.Set;

/** Parquet, which is split between row groups. */
public final class ParquetFormat extends ContainerFormat {
  static final String SIGNATURE = "PAR1";

  public ParquetFormat() {
    super("Parquet file", "parquet");
  }

  @Override
  public boolean startsLike(String head) {
    return head.startsWith(SIGNATURE) && ForeignFormat.isBinary(head);
  }

  @Override
  Container open(Source source) throws IOException {
    return new ParquetContainer(source);
  }

  @Override
  public Set<Library> libraries() {
    return Set.of(Library.PARQUET);
  }
}
