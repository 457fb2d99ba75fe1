package dev.wordmill.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.job.input.InputOptions;
import dev.wordmill.job.input.TextLines;
import dev.wordmill.job.local.LocalEngine;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.jspecify.annotations.Nullable;

/**
 * The {@code wordmill.*} properties: how {@link JobSettings} come from users of the job jar, and
 * how they reach the tasks.
 */
public final class JobProperties {
  /** The in-mapper table's memory in each task, as a size. By default it follows the heap. */
  public static final String TABLE_BUDGET = "wordmill.table-budget";

  private static final String PREFIX = "wordmill.";

  /** Under this prefix, values are escaped: Hadoop trims, expands and writes them as XML. */
  private static final String PACKED = PREFIX + "packed.";

  private static final Set<String> OPTIONS =
      Set.of(
          "tokenizer",
          "pattern",
          "lang",
          "lowercase",
          "normalize",
          "stopwords",
          "user-dict",
          "encoding",
          "field",
          "lenient",
          "overwrite",
          "combiner",
          "reducers",
          "split-size");

  private JobProperties() {}

  /** Whether the property stands for an option of {@code count}. */
  public static boolean isOption(String key) {
    return key.startsWith(PREFIX) && OPTIONS.contains(key.substring(PREFIX.length()));
  }

  /**
   * The settings that a user gave as {@code -Dwordmill.*}. Word lists are read from this machine.
   *
   * @throws IllegalArgumentException for an unknown property or a bad value
   */
  public static JobSettings fromUser(Configuration conf, String tokenizer, List<String> inputs)
      throws IOException {
    for (String name : conf.getPropsWithPrefix(PREFIX).keySet()) {
      if (!OPTIONS.contains(name) && !name.contains(".") && !TABLE_BUDGET.equals(PREFIX + name)) {
        throw new IllegalArgumentException(
            "there is no property %s%s; after the dot comes one of %s"
                .formatted(PREFIX, name, String.join(", ", new TreeSet<>(OPTIONS))));
      }
    }

    Map<String, List<String>> lists = new HashMap<>();
    for (String name : List.of("stopwords", "user-dict")) {
      String file = conf.get(PREFIX + name);
      lists.put(name, file == null ? List.of() : TextLines.wordList(Path.of(file)));
    }
    return new Values(
            name -> conf.getRaw(PREFIX + name), name -> lists.getOrDefault(name, List.of()))
        .settings(tokenizer, inputs);
  }

  /** Whether a user of the job jar allows an earlier output to be replaced. */
  public static boolean overwrite(Configuration conf) {
    return new Values(name -> conf.getRaw(PREFIX + name), name -> List.of()).flag("overwrite");
  }

  /** Tells the tasks where to leave their {@link TaskNotes}. */
  public static void setNotesFolder(org.apache.hadoop.fs.Path folder, Configuration conf) {
    packOne(conf, "notes", folder.toUri());
  }

  static org.apache.hadoop.fs.@Nullable Path notesFolder(Configuration conf) {
    List<String> folder = unpack(conf, "notes");
    return folder.isEmpty() ? null : new org.apache.hadoop.fs.Path(URI.create(folder.get(0)));
  }

  /** Stores the settings, word lists included, so that they travel with the job. */
  public static void write(JobSettings settings, Configuration conf) {
    WordRules words = settings.words();
    pack(conf, "inputs", settings.inputs());
    pack(conf, "stopwords", words.stopwords());
    pack(conf, "user-dict", words.userWords());
    packOne(conf, "tokenizer", words.tokenizer());
    packOne(conf, "pattern", words.pattern());
    packOne(conf, "lang", words.lang());
    packOne(conf, "lowercase", words.lowercase());
    packOne(conf, "normalize", words.normalization());
    packOne(conf, "encoding", settings.input().encoding().name());
    packOne(conf, "field", settings.input().field());
    packOne(conf, "lenient", settings.input().lenient());
    packOne(conf, "combiner", settings.combiner());
    packOne(conf, "reducers", settings.reducers());
    packOne(conf, "split-size", settings.splitSize());
  }

  /** The settings that {@link #write} stored. */
  public static JobSettings read(Configuration conf) {
    Function<String, @Nullable String> one =
        name -> {
          List<String> values = unpack(conf, name);
          return values.isEmpty() ? null : values.get(0);
        };
    return new Values(one, name -> unpack(conf, name))
        .settings(WordRules.DEFAULT_TOKENIZER, unpack(conf, "inputs"));
  }

  /** Half of what this task's heap has left beside Hadoop's sort buffer, unless it is set. */
  static long tableBudget(Configuration conf) {
    String size = conf.get(TABLE_BUDGET);
    if (size != null) {
      return ByteSize.parse(size);
    }
    long sortBuffer = conf.getLong(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB) << 20;
    return Math.max(1 << 20, (LocalEngine.heapPerTask(conf) - sortBuffer) / 2);
  }

  private static void packOne(Configuration conf, String name, @Nullable Object value) {
    pack(conf, name, value == null ? List.of() : List.of(value.toString()));
  }

  private static void pack(Configuration conf, String name, List<String> values) {
    StringBuilder packed = new StringBuilder();
    for (String value : values) {
      packed.append(URLEncoder.encode(value, UTF_8)).append(';');
    }
    conf.set(PACKED + name, packed.toString());
  }

  private static List<String> unpack(Configuration conf, String name) {
    String packed = conf.get(PACKED + name, "");
    List<String> values = new ArrayList<>();
    for (int at = 0; at < packed.length(); ) {
      int end = packed.indexOf(';', at);
      values.add(URLDecoder.decode(packed.substring(at, end), UTF_8));
      at = end + 1;
    }
    return values;
  }

  /** Options by name, as text. */
  private record Values(
      Function<String, @Nullable String> one, Function<String, List<String>> list) {

    JobSettings settings(String tokenizer, List<String> inputs) {
      String form = one.apply("normalize");
      return new JobSettings(
          inputs,
          new InputOptions(
              InputOptions.charset(text("encoding", "UTF-8")), one.apply("field"), flag("lenient")),
          new WordRules(
              text("tokenizer", tokenizer),
              one.apply("pattern"),
              one.apply("lang"),
              flag("lowercase"),
              form == null ? null : normalization(form),
              list.apply("stopwords"),
              list.apply("user-dict")),
          CombinerMode.parse(text("combiner", CombinerMode.IN_MAPPER.toString())),
          Integer.parseInt(matching("reducers", "0", "\\d{1,6}", "a number")),
          ByteSize.parse(text("split-size", "0")));
    }

    private Normalization normalization(String form) {
      String name = matching("normalize", form, "(?i)none|nfc|nfkc", "none, nfc or nfkc");
      return Normalization.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private boolean flag(String name) {
      return Boolean.parseBoolean(matching(name, "false", "(?i)true|false", "true or false"));
    }

    private String matching(String name, String fallback, String regex, String expected) {
      String value = text(name, fallback);
      if (!value.matches(regex)) {
        throw new IllegalArgumentException(
            "%s%s must be %s, not '%s'".formatted(PREFIX, name, expected, value));
      }
      return value;
    }

    private String text(String name, String fallback) {
      return Objects.requireNonNullElse(one.apply(name), fallback).strip();
    }
  }
}
