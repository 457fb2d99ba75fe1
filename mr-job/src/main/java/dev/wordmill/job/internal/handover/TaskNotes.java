package dev.wordmill.job.internal.handover;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.wordmill.input.read.Damage;
import dev.wordmill.input.read.Damage.Kind;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.jspecify.annotations.Nullable;

/**
 * What tasks tell the client, as small files in a folder that both reach. Hadoop has no such
 * channel: its local runner only logs failures, and a cluster would retry bad input four times.
 */
public final class TaskNotes {
  private static final String FAILURE = "failure";
  private static final String TOTALS = "totals";
  private static final String FACTS = "facts";

  private final Configuration conf;
  private final Path folder;

  private TaskNotes(Path folder, Configuration conf) {
    this.conf = conf;
    this.folder = folder;
  }

  /** Has the tasks of this configuration leave their notes in a folder. */
  public static TaskNotes in(Path folder, Configuration conf) {
    WordmillProperty.NOTES_FOLDER.unset(conf);
    WordmillProperty.NOTES_FOLDER.add(conf, folder.toUri());
    return new TaskNotes(folder, conf);
  }

  /** Asks the client to end the job with this message. */
  public static void fail(TaskAttemptContext task, Exception failure) throws IOException {
    write(task, FAILURE, Message.from(failure).spell(JobOptions.style(task.getConfiguration())));
  }

  /** Adds lenient reading's faults to the counters, and notes where the first were. */
  public static void record(TaskAttemptContext task, Damage damage) throws IOException {
    for (Kind kind : Kind.values()) {
      if (damage.count(kind) > 0) {
        task.getCounter(kind).increment(damage.count(kind));
        write(task, kind.name(), String.join("\n", damage.places(kind)));
      }
    }
  }

  /** Notes what a task runs on. */
  public static void facts(TaskAttemptContext task, Map<String, String> facts) throws IOException {
    write(task, FACTS, facts.entrySet().stream().map(String::valueOf).collect(joining("\n")));
  }

  /** What a task ran on, if one has said. */
  public Map<String, String> facts() throws IOException {
    Map<String, String> facts = new LinkedHashMap<>();
    read(FACTS).stream()
        .limit(1)
        .flatMap(String::lines)
        .map(line -> line.split("=", 2))
        .forEach(fact -> facts.put(fact[0], fact[1]));
    return facts;
  }

  /** Notes a reducer's totals for its groups. */
  public static void totals(TaskAttemptContext task, String lines) throws IOException {
    write(task, TOTALS, lines);
  }

  /** Passes on each reducer's totals once, however many of its attempts finished. */
  public void forEachTotals(Consumer<String> reader) throws IOException {
    Set<TaskID> seen = new HashSet<>();
    for (Path note : list(TOTALS)) {
      if (seen.add(TaskAttemptID.forName(note.getName()).getTaskID())) {
        reader.accept(text(note));
      }
    }
  }

  private static void write(TaskAttemptContext task, String topic, String text) throws IOException {
    Path folder = new Path(WordmillProperty.NOTES_FOLDER.uris(task.getConfiguration()).get(0));
    FileSystem fs = folder.getFileSystem(task.getConfiguration());
    Path draft = new Path(folder, task.getTaskAttemptID().toString());
    try (OutputStream out = fs.create(draft)) {
      out.write(text.getBytes(UTF_8));
    }
    fs.mkdirs(new Path(folder, topic));
    fs.rename(draft, new Path(new Path(folder, topic), draft.getName()));
  }

  /** The message of a task that met a fault that no retry would mend, or null. */
  public @Nullable String failure() throws IOException {
    List<String> messages = read(FAILURE);
    return messages.isEmpty() ? null : messages.get(0);
  }

  /** The first few places of a kind of damage. */
  public List<String> places(Kind kind) throws IOException {
    return read(kind.name()).stream()
        .flatMap(String::lines)
        .distinct()
        .limit(Damage.PLACES_SHOWN)
        .toList();
  }

  private List<String> read(String topic) throws IOException {
    List<String> notes = new ArrayList<>();
    for (Path note : list(topic)) {
      if (notes.size() < Damage.PLACES_SHOWN) {
        notes.add(text(note));
      }
    }
    return notes;
  }

  private List<Path> list(String topic) throws IOException {
    Path path = new Path(folder, topic);
    FileSystem fs = path.getFileSystem(conf);
    return fs.exists(path)
        ? Stream.of(fs.listStatus(path)).map(FileStatus::getPath).sorted().toList()
        : List.of();
  }

  private String text(Path note) throws IOException {
    try (InputStream in = note.getFileSystem(conf).open(note)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
