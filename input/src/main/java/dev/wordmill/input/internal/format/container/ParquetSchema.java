package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.internal.format.container.Column.Use;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;

/** Lists the columns of a Parquet file. */
final class ParquetSchema {
  /**
   * A column, and how it is stored.
   *
   * @param index its place among the chunks of a row group
   * @param lists the lists and maps around it, from the outermost on, each by the index of its
   *     first column
   */
  record Leaf(Column column, int index, ColumnDescriptor descriptor, List<Integer> lists) {}

  private final ParquetFooter footer;
  private final List<Leaf> leaves = new ArrayList<>();

  private ParquetSchema(ParquetFooter footer) {
    this.footer = footer;
  }

  static List<Leaf> leaves(ParquetFooter footer) {
    ParquetSchema schema = new ParquetSchema(footer);
    for (Type field : footer.schema().getFields()) {
      schema.list(field, List.of(field.getName()), List.of(), 0, false);
    }
    return schema.leaves;
  }

  /**
   * Lists the columns of a type.
   *
   * @param definitions the definition level of its parent
   * @param isWrapper whether it is only there to hold a list's element
   */
  private void list(
      Type type, List<String> path, List<Integer> around, int definitions, boolean isWrapper) {
    List<Integer> lists = new ArrayList<>(around);
    if (type.isRepetition(Type.Repetition.REPEATED)) {
      lists.add(leaves.size());
    }
    int level = definitions + (type.isRepetition(Type.Repetition.REQUIRED) ? 0 : 1);
    if (type.isPrimitive()) {
      PrimitiveType primitive = type.asPrimitiveType();
      Use use = footer.isEncrypted(leaves.size()) ? Use.ENCRYPTED : use(primitive);
      leaves.add(
          new Leaf(
              new Column(path, use),
              leaves.size(),
              new ColumnDescriptor(path.toArray(new String[0]), primitive, lists.size(), level),
              lists));
      return;
    }
    List<Type> inner = type.asGroupType().getFields();
    // A list or a map is a group with an annotation, around one repeated field that has no meaning.
    boolean isCollection =
        !isWrapper
            && type.getLogicalTypeAnnotation() != null
            && inner.size() == 1
            && inner.get(0).isRepetition(Type.Repetition.REPEATED);
    for (Type field : inner) {
      list(
          field,
          isCollection || isWrapper ? path : Column.inside(path, field.getName()),
          lists,
          level,
          isCollection && wrapsElement(type, field));
    }
  }

  private static boolean wrapsElement(Type collection, Type repeated) {
    return collection.getLogicalTypeAnnotation().equals(LogicalTypeAnnotation.listType())
        && !repeated.isPrimitive()
        && repeated.asGroupType().getFieldCount() == 1
        && !repeated.getName().matches("array|.*_tuple");
  }

  private static Use use(PrimitiveType type) {
    LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
    return switch (type.getPrimitiveTypeName()) {
      case BINARY ->
          meaning == null
                  || List.of(
                          LogicalTypeAnnotation.stringType(),
                          LogicalTypeAnnotation.enumType(),
                          LogicalTypeAnnotation.jsonType())
                      .contains(meaning)
              ? Use.TEXT
              : Use.NONE;
      case INT96, FIXED_LEN_BYTE_ARRAY -> Use.NONE;
      default ->
          meaning == null
                  || meaning instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation
                  || meaning.equals(LogicalTypeAnnotation.dateType())
              ? Use.LABEL
              : Use.NONE;
    };
  }
}
