package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.ForeignFormat;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.util.Set;

/**
 * The formats whose files start with a signature and carry their own schema. Each has a {@link
 * Container}, which is loaded only when one of its files is opened, as its library may be absent.
 */
public enum ContainerFormat implements RecordFormat {
  PARQUET("Parquet file", "PAR1", Set.of("parquet"), Library.PARQUET) {
    @Override
    Container open(Source source) throws IOException {
      return new ParquetContainer(source);
    }
  },

  ORC("ORC file", "ORC", Set.of("orc"), Library.ORC) {
    @Override
    Container open(Source source) throws IOException {
      return new OrcContainer(source);
    }
  },

  AVRO("Avro file", "Obj\1", Set.of("avro"), Library.AVRO, Library.JACKSON) {
    @Override
    Container open(Source source) throws IOException {
      return new AvroContainer(source);
    }
  },

  SEQUENCE_FILE("SequenceFile", "SEQ", Set.of()) {
    /** The version's number follows the signature. */
    @Override
    public boolean startsLike(String head) {
      return head.startsWith(signature) && head.length() > 3 && head.charAt(3) < '\7';
    }

    @Override
    Container open(Source source) throws IOException {
      return new SequenceContainer(source);
    }
  },

  /** The plain text of a web crawl. Any WARC file starts like one. */
  WET("WET file", "WARC/", Set.of("wet")) {
    @Override
    public boolean startsLike(String head) {
      return (head.startsWith(signature + "1.") || head.startsWith(signature + "0."))
          && head.contains("\nWARC-");
    }

    @Override
    public Splitting splitting() {
      return Splitting.NEVER;
    }

    @Override
    Container open(Source source) throws IOException {
      return new WetContainer(source);
    }
  };

  /** The first bytes of its files, a character for each. */
  final String signature;

  private final String description;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<String> extensions;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<Library> libraries;

  ContainerFormat(
      String description, String signature, Set<String> extensions, Library... libraries) {
    this.description = description;
    this.signature = signature;
    this.extensions = extensions;
    this.libraries = Set.of(libraries);
  }

  abstract Container open(Source source) throws IOException;

  /** Text may start with the same letters, so the head must also have a control character. */
  @Override
  public boolean startsLike(String head) {
    return head.startsWith(signature) && ForeignFormat.isBinary(head);
  }

  @Override
  public Set<String> extensions() {
    return extensions;
  }

  @Override
  public Set<Library> libraries() {
    return libraries;
  }

  @Override
  public Splitting splitting() {
    return Splitting.AT_PARTS;
  }

  @Override
  public boolean splitsEvenly(Source source, int tasks) throws IOException {
    return new ContainerRecords(this, source).parts() >= 4 * tasks;
  }

  @Override
  public RecordSource records(Source source) throws IOException {
    return new ContainerRecords(this, source).select();
  }

  @Override
  public void search(Source source, FieldSearch search) throws IOException {
    search.sawColumns(new ContainerRecords(this, source).allColumns());
  }

  /** What messages call one of its files. */
  @Override
  public String toString() {
    return description;
  }
}
