package dev.wordmill.job.internal.jar;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.cluster.NamelessUser;
import dev.wordmill.cluster.WarmUp;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.storage.Shutdown;
import dev.wordmill.text.Message;
import dev.wordmill.tokenizers.TokenizerException;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** The job jar's program, which takes the place of the textbook one. */
public final class WordCount extends Configured implements Tool {
  private static final String USAGE =
      "Usage: hadoop jar wordmill-job.jar WordCount [generic options] IN... OUT";

  private static final String DEFAULT_TOKENIZER = "whitespace";
  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  public WordCount() {}

  /** The first argument is the program's name, in either letter case. */
  public static void main(String[] args) throws Exception {
    NamelessUser.logIn();
    WarmUp.start();
    boolean named = args.length > 0 && args[0].equalsIgnoreCase("wordcount");
    String[] rest = named ? Arrays.copyOfRange(args, 1, args.length) : new String[0];
    System.exit(ToolRunner.run(new JobConf(), new WordCount(), rest));
  }

  @Override
  public int run(String[] args) throws InterruptedException {
    List<String> names = List.of(args);
    if (names.size() < 2 || names.stream().anyMatch(name -> name.matches("-.+"))) {
      System.err.println(USAGE);
      ToolRunner.printGenericCommandUsage(System.err);
      return WRONG_USAGE;
    }
    try {
      count(names.subList(0, names.size() - 1), names.get(names.size() - 1));
      return 0;
    } catch (IllegalArgumentException e) {
      tell(Message.of(e.getMessage() + "\n" + USAGE));
      return WRONG_USAGE;
    } catch (IOException | TokenizerException e) {
      if (!Shutdown.isUnderWay()) {
        tell(Message.from(e));
      }
      return FAILED;
    }
  }

  private void count(List<String> inputs, String output) throws IOException, InterruptedException {
    JobConf conf = new JobConf(getConf());
    WordmillProperty.OPTION_STYLE.set(conf, Message.Style.JOB_JAR);
    if (!Cluster.of(conf).inProcess() && conf.getJar() == null) {
      conf.setJarByClass(WordCount.class);
    }
    JobSettings settings =
        JobOptions.fromProperties(JobSettings.of(WordRules.of(DEFAULT_TOKENIZER), inputs), conf);
    JobReport report =
        new JobRunner(conf)
            .onNews(line -> tell(Message.of(line)))
            .onCounters(WordCount::printCounters)
            .writeTo(settings, output, JobOptions.overwrite(conf), counts -> {});
    report.notes().forEach(note -> tell(Message.of(note)));
    System.err.println(report.summary());
  }

  private static void printCounters(Counters counters) {
    tell(Message.of("map 100% reduce 100%"));
    System.err.println(counters);
  }

  private static void tell(Message message) {
    System.err.println("wordmill: " + message.spell(Message.Style.JOB_JAR));
  }
}
