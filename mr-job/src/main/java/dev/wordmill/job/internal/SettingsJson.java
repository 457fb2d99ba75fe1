package dev.wordmill.job.internal;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;
import java.util.Map;

/**
 * {@link JobSettings} as JSON, for other processes and for results. It holds only what is not the
 * default, so a stored one stays the same when an option is added.
 */
public final class SettingsJson {
  private static final ObjectMapper JSON =
      new ObjectMapper().setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);

  /** What is left out. No tokenizer is the default, as that of the commands may change. */
  public static final JobSettings BLANK = JobSettings.of(WordRules.of(""), List.of());

  private SettingsJson() {}

  public static JsonNode toTree(JobSettings settings) {
    return without(JSON.valueToTree(settings), JSON.valueToTree(BLANK));
  }

  private static ObjectNode without(ObjectNode tree, JsonNode defaults) {
    ObjectNode left = tree.objectNode();
    for (Map.Entry<String, JsonNode> field : tree.properties()) {
      JsonNode usual = defaults.path(field.getKey());
      if (!field.getValue().equals(usual)) {
        left.set(
            field.getKey(),
            field.getValue() instanceof ObjectNode group
                ? without(group, usual)
                : field.getValue());
      }
    }
    return left;
  }

  public static String write(JobSettings settings) {
    return toTree(settings).toString();
  }

  public static JobSettings read(String json) throws JsonProcessingException {
    JsonNode whole = JSON.readerForUpdating(JSON.valueToTree(BLANK)).readValue(json);
    return JSON.treeToValue(whole, JobSettings.class);
  }
}
