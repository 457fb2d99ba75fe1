package dev.wordmill.job.internal.mapreduce;

import dev.wordmill.input.internal.files.InputFiles;
import dev.wordmill.input.internal.format.Formats;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.internal.JobOptions;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.internal.Message;
import dev.wordmill.tokenizers.internal.filter.DeadEntries;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** What the user should know of the input and the word lists, whatever the job finds. */
public final class OpeningNotes {
  private OpeningNotes() {}

  public static List<String> of(InputFiles input, JobSettings settings, Configuration conf) {
    List<Message> messages = new ArrayList<>(Formats.notes(input, settings.input()));
    messages.addAll(DeadEntries.notes(settings.words(), Tokenizers.load(conf.getClassLoader())));
    List<String> notes = new ArrayList<>();
    for (Message message : messages) {
      notes.add(message.spell(JobOptions.style(conf)));
    }
    return notes;
  }
}
