package dev.wordmill.input.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wordmill.input.InputException;
import dev.wordmill.input.files.Walk.Found;
import dev.wordmill.storage.Locations;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * The output of a Spark stream. A batch that was tried twice leaves its files twice, and only the
 * log says which were committed. Old files may be deleted without a change to the log.
 */
final class SparkSink implements LakeTable {
  /** A batch with this suffix lists the files of all those before it too. */
  private static final String COMPACT = ".compact";

  private final String name;

  /** The last parts of the paths, which hold a UUID, and still match when the folder has moved. */
  private final Set<String> committed = new HashSet<>();

  SparkSink(Path root, Configuration conf) throws IOException {
    name = Locations.describe(root);
    NavigableMap<Long, InputFile> batches = new TreeMap<>();
    for (Found found : Walk.of(root + "/" + LakeFormat.SPARK_SINK.marker, conf).files) {
      String leaf = found.file().id().leaf().replace(COMPACT, "");
      if (leaf.matches("\\d{1,18}")) {
        batches.put(Long.parseLong(leaf), found.file());
      }
    }
    for (long batch = batches.isEmpty() ? -1 : batches.lastKey(); batch >= 0; batch--) {
      InputFile log = batches.get(batch);
      if (log == null) {
        throw unreadable("batch " + batch + " is missing");
      }
      read(log, conf);
      if (log.id().leaf().endsWith(COMPACT)) {
        break;
      }
    }
  }

  /** A batch has a line with its format's version, and then a JSON object for each file. */
  private void read(InputFile log, Configuration conf) throws IOException {
    ObjectMapper json = new ObjectMapper();
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(log.open(0, conf), UTF_8))) {
      if (!"v1".equals(lines.readLine())) {
        throw unreadable(log.name() + " does not start with v1");
      }
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String path = json.readTree(line).path("path").asText();
        committed.add(path.substring(path.lastIndexOf('/') + 1));
      }
    } catch (JsonProcessingException e) {
      throw unreadable(log.name() + " is damaged");
    }
  }

  private InputException unreadable(String reason) {
    return new InputException(
        "%s is a Spark stream's output whose log cannot be read (%s); %s"
            .formatted(name, reason, LakeFormat.ADVICE));
  }

  @Override
  public String description() {
    return "the committed batches of " + name;
  }

  @Override
  public @Nullable Found select(FileName file, Found found) {
    return committed.contains(file.leaf()) ? found : null;
  }
}
