package dev.wordmill.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordCutter;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapReduceBase;
import org.apache.hadoop.mapred.OutputCollector;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokenizers are a plain library, for users' own mappers on either API. */
class OwnMapperTest {
  @TempDir Path folder;

  public static class NewApi extends Mapper<LongWritable, Text, Text, LongWritable> {
    private final WordCutter cutter = Tokenizers.load().cutter(WordRules.of("icu"));

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      for (String word : cutter.words(line.toString())) {
        context.write(new Text(word), new LongWritable(1));
      }
    }
  }

  public static class OldApi extends MapReduceBase
      implements org.apache.hadoop.mapred.Mapper<LongWritable, Text, Text, LongWritable> {
    private final WordCutter cutter = Tokenizers.load().cutter(WordRules.of("icu"));

    @Override
    public void map(
        LongWritable offset, Text line, OutputCollector<Text, LongWritable> out, Reporter reporter)
        throws IOException {
      for (String word : cutter.words(line.toString())) {
        out.collect(new Text(word), new LongWritable(1));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aTokenizerWorksInAUsersMapper(boolean newApi) throws Exception {
    JobConf conf = new JobConf();
    conf.set("hadoop.tmp.dir", folder.toString());
    conf.set("mapreduce.jobtracker.staging.root.dir", folder.toString());
    conf.set(
        "mapreduce.input.fileinputformat.inputdir",
        Files.writeString(folder.resolve("in"), "世界你好世界").toString());
    conf.set("mapreduce.output.fileoutputformat.outputdir", folder.resolve("out").toString());
    conf.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
    conf.setOutputKeyClass(Text.class);
    conf.setOutputValueClass(LongWritable.class);
    conf.set(
        newApi ? MRJobConfig.MAP_CLASS_ATTR : "mapred.mapper.class",
        (newApi ? NewApi.class : OldApi.class).getName());
    Job job = Job.getInstance(conf);
    job.setReducerClass(LongSumReducer.class);
    assertThat(job.waitForCompletion(false)).isTrue();
    assertThat(folder.resolve("out/part-r-00000")).content(UTF_8).isEqualTo("世界\t2\n你好\t1\n");
  }
}
