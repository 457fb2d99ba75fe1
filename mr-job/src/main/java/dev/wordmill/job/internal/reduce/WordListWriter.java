package dev.wordmill.job.internal.reduce;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.job.JobSettings;
import dev.wordmill.job.format.WordCounter;
import dev.wordmill.job.internal.handover.TaskNotes;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.table.GroupKeys;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;

/**
 * Writes a reducer's words, without those under the minimum count. It also totals each group,
 * before any word is left out.
 */
public final class WordListWriter extends RecordWriter<Text, VLongWritable> {
  /** The most groups that a report lists. Any number is counted. */
  public static final int MOST_TOTALS = 100_000;

  private final RecordWriter<Text, VLongWritable> output;
  private final JobSettings settings;
  private final StringBuilder totals = new StringBuilder();
  private byte[] group = {};
  private long groups;
  private long tokens;
  private long words;
  private long leftOut;

  WordListWriter(RecordWriter<Text, VLongWritable> output, JobSettings settings) {
    this.output = output;
    this.settings = settings;
  }

  @Override
  public void write(Text key, VLongWritable count) throws IOException, InterruptedException {
    if (settings.input().isGrouped()) {
      int end = GroupKeys.groupEnd(key.getBytes(), 0);
      if (!Arrays.equals(group, 0, group.length, key.getBytes(), 0, end)) {
        endGroup();
        group = Arrays.copyOf(key.getBytes(), end);
      }
      tokens += count.get();
      words++;
    }
    if (count.get() < settings.minCount()) {
      leftOut++;
    } else {
      output.write(key, count);
    }
  }

  /** One group more than the limit is kept, so that the client can tell that there are more. */
  private void endGroup() {
    if (words > 0 && groups++ <= MOST_TOTALS) {
      totals
          .append(new String(group, UTF_8))
          .append('\t')
          .append(tokens)
          .append('\t')
          .append(words)
          .append('\n');
    }
    tokens = 0;
    words = 0;
  }

  @Override
  public void close(TaskAttemptContext task) throws IOException, InterruptedException {
    endGroup();
    task.getCounter(WordCounter.RARE_WORDS).increment(leftOut);
    if (groups > 0) {
      TaskNotes.totals(task, totals.toString());
    }
    output.close(task);
  }

  /** The first groups' totals over all the reducers, and one more if there are more. */
  public static List<JobReport.Group> totals(TaskNotes tasks) throws IOException {
    TreeMap<Text, JobReport.Group> groups = new TreeMap<>();
    tasks.forEachTotals(
        reducer -> {
          for (String line : reducer.split("\n", 0)) {
            String[] cells = line.split("\t", -1);
            groups.merge(
                new Text(cells[0]),
                new JobReport.Group(cells[0], Long.parseLong(cells[1]), Long.parseLong(cells[2])),
                (a, b) ->
                    new JobReport.Group(
                        a.group(), a.tokens() + b.tokens(), a.distinctWords() + b.distinctWords()));
            if (groups.size() > MOST_TOTALS + 1) {
              groups.pollLastEntry();
            }
          }
        });
    return List.copyOf(groups.values());
  }
}
