package dev.wordmill.input.internal.format.container;

import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.util.Set;

/** Avro's container files, which are split at their sync markers. */
public final class AvroFormat extends ContainerFormat {
  static final String SIGNATURE = "Obj\1";

  public AvroFormat() {
    super("Avro file", "avro");
  }

  @Override
  public boolean startsLike(String head) {
    return head.startsWith(SIGNATURE);
  }

  @Override
  Container open(Source source) throws IOException {
    return new AvroContainer(source);
  }

  @Override
  public Set<Library> libraries() {
    return Set.of(Library.AVRO, Library.JACKSON);
  }
}
