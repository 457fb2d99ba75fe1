package dev.wordmill.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Reads and writes the versioned JSON files that users keep. Errors name the file and field. */
public final class Documents {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build();

  /** A larger file is assumed not to be one of these documents, and is not read. */
  private static final long LARGEST = 256 << 20;

  private Documents() {}

  /**
   * Reads a file whose {@code formatVersion} is at most {@code version}.
   *
   * @param migration brings a file of an earlier version up to this one
   */
  public static <T> T read(Path file, Class<T> type, int version, Consumer<ObjectNode> migration)
      throws IOException {
    try {
      JsonNode tree = JSON.readTree(Files.readAllBytes(file));
      JsonNode stated = tree.path("formatVersion");
      if (!stated.isInt() || stated.intValue() < 1) {
        throw new IOException(
            file + ": formatVersion is missing or wrong; is this the right file?");
      }
      if (stated.intValue() > version) {
        throw new IOException(
            "%s: formatVersion is %s, and this Wordmill reads up to %s; upgrade it"
                .formatted(file, stated, version));
      }
      if (stated.intValue() < version) {
        migration.accept((ObjectNode) tree);
        ((ObjectNode) tree).put("formatVersion", version);
      }
      return JSON.treeToValue(tree, type);
    } catch (JsonProcessingException e) {
      throw explain(file, e);
    }
  }

  /** Rewrites Jackson's error for users, with the file and the field or line. */
  public static IOException explain(Object file, JsonProcessingException e) {
    String where =
        e.getLocation() == null || e.getLocation().getLineNr() < 1
            ? ""
            : ", line " + e.getLocation().getLineNr();
    String problem = e.getOriginalMessage().lines().findFirst().orElse("");
    if (e instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
      where =
          mapping.getPath().stream()
              .map(
                  step ->
                      step.getFieldName() == null
                          ? "[" + step.getIndex() + "]"
                          : "." + step.getFieldName())
              .collect(joining())
              .replaceFirst("^\\.?", ", field ");
      problem =
          problem.matches("(Missing|Null).*")
              ? "it is missing"
              : "its value is not of the right kind";
    }
    if (e instanceof UnrecognizedPropertyException unknown) {
      problem =
          "there is no such field; the known ones are "
              + new TreeSet<>(unknown.getKnownPropertyIds());
    } else if (e instanceof ValueInstantiationException && e.getCause() != null) {
      problem = e.getCause().getMessage();
    }
    return new IOException(file + where + ": " + problem, e);
  }

  /** Whether {@link #read} can read the whole file. */
  public static boolean holds(
      Path file, Class<?> type, int version, Consumer<ObjectNode> migration) {
    try {
      return Files.size(file) < LARGEST && read(file, type, version, migration) != null;
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Whether the whole file is one document of a type that has no version.
   *
   * @param optional the fields that the file may lack, with values to use in their place
   */
  public static boolean holds(Path file, Class<?> type, Map<String, ?> optional) {
    try {
      ObjectNode whole = JSON.valueToTree(optional);
      return Files.size(file) < LARGEST
          && JSON.readTree(file.toFile()) instanceof ObjectNode stored
          && JSON.treeToValue(whole.setAll(stored), type) != null;
    } catch (IOException e) {
      return false;
    }
  }

  /** Indented JSON, with a last line feed. */
  public static String toJson(Object document) throws IOException {
    return JSON.writeValueAsString(document) + "\n";
  }

  /** A record as a JSON tree, for a module that does not know its type. */
  public static JsonNode toTree(Object document) {
    return JSON.valueToTree(document);
  }
}
