package dev.wordmill.harness.bench;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import java.util.Map;

/**
 * {@link JobSettings} as results files store them. It holds only what is not the default, so a
 * stored one stays the same when an option is added.
 */
public final class StoredSettings {
  private static final ObjectMapper JSON =
      new ObjectMapper().setVisibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE);

  private StoredSettings() {}

  public static JsonNode toTree(JobSettings settings) {
    return without(JSON.valueToTree(settings), JSON.valueToTree(JobOptions.BLANK));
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

  static JobSettings read(String json) throws JsonProcessingException {
    JsonNode whole = JSON.readerForUpdating(JSON.valueToTree(JobOptions.BLANK)).readValue(json);
    return JSON.treeToValue(whole, JobSettings.class);
  }
}
