package dev.wordmill.job.internal.client;

import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.registry.DeadEntries;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Notes on the input and the word lists that are known before the job runs. */
public final class InputNotes {
  private InputNotes() {}

  public static List<String> of(
      InputFiles input, JobSettings settings, Tokenizers tokenizers, Configuration conf) {
    List<Message> messages = new ArrayList<>(Storage.notes(input, settings.input()));
    messages.addAll(DeadEntries.notes(settings.words(), tokenizers));
    List<String> notes = new ArrayList<>();
    for (Message message : messages) {
      notes.add(message.spell(JobOptions.style(conf)));
    }
    return notes;
  }
}
