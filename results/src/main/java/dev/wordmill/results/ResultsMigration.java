package dev.wordmill.results;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Brings results of format 1 (release 0.1.0) and format 2 (release 0.2.0) up to the present format.
 */
final class ResultsMigration {
  private static final Pattern OPTION =
      Pattern.compile("(?s)--(encoding|field|pattern|lang|normalize)=(.*)|--(lenient|lowercase)");
  private static final Set<String> OF_INPUT = Set.of("encoding", "field", "lenient");

  private ResultsMigration() {}

  /**
   * Anything that it does not recognise is left in place, so that the reader's error can name it.
   */
  static void migrate(ObjectNode run) {
    if (run.path("formatVersion").asInt() == 1) {
      fromFormat1(run);
    }
    run.putArray("programs");
    run.putArray("profiles");
    run.put("pairing", "");
    for (JsonNode row : run.path("micro")) {
      if (row instanceof ObjectNode fields) {
        fields.putObject("values");
      }
    }
  }

  private static void fromFormat1(ObjectNode run) {
    for (JsonNode trial : run.path("trials")) {
      if (trial instanceof ObjectNode fields
          && trial.get("variant") instanceof ObjectNode variant) {
        // In 0.1.0, in-mapper jobs and no others had the chunk cache and the direct shuffle.
        String combiner = variant.path("combiner").asText();
        boolean inMapper = combiner.equals(Variant.IN_MAPPER);
        variant.put("chunkCache", inMapper);
        variant.put(
            "shuffle",
            inMapper ? Variant.DIRECT : combiner.equals("own") ? combiner : Variant.HADOOP);
        fields.putObject("settings");
      }
    }
    run.putObject("sameWords").put("string-tokenizer", "whitespace");
    ObjectNode settings = run.putObject("settings");
    for (JsonNode argument : run.path("options")) {
      Matcher option = OPTION.matcher(argument.asText());
      if (!option.matches()) {
        return;
      }
      String name = requireNonNullElse(option.group(1), option.group(3));
      ObjectNode group = settings.withObjectProperty(OF_INPUT.contains(name) ? "input" : "words");
      if (option.group(2) == null) {
        group.put(name, true);
      } else if (name.equals("field")) {
        group.putArray("fields").add(option.group(2));
      } else {
        group.put(name.equals("normalize") ? "normalization" : name, option.group(2));
      }
    }
    run.remove("options");
  }
}
