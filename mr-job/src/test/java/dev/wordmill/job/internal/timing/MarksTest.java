package dev.wordmill.job.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.Jobs;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.format.TimePart;
import dev.wordmill.job.run.JobReport;
import dev.wordmill.job.run.JobRunner;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Tokenizer;
import dev.wordmill.tokenizers.TokenizerProvider;
import dev.wordmill.tokenizers.WhitespaceTokenizer;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real job with a tokenizer and a codec that note the part in which they are called. */
class MarksTest {
  private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

  @TempDir Path folder;

  private static void note(String step) {
    SEEN.add(step + " in " + PartMarker.ofThisThread().part());
  }

  public static final class NotingTokenizer implements TokenizerProvider {
    @Override
    public String name() {
      return "noting";
    }

    @Override
    public String description() {
      return "Notes its part";
    }

    @Override
    public Scope scope(WordRules rules) {
      return Scope.CHUNK;
    }

    @Override
    public Tokenizer create(WordRules rules) {
      Tokenizer words = new WhitespaceTokenizer();
      return (line, start, end, sink) -> {
        words.tokenize(line, start, end, sink);
        note("cutting");
      };
    }
  }

  public static final class NotingCodec extends DefaultCodec {
    @Override
    public CompressionOutputStream createOutputStream(OutputStream file) {
      return new CompressionOutputStream(file) {
        @Override
        public void write(int b) throws IOException {
          write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
          note("output");
          out.write(bytes, start, length);
        }

        @Override
        public void finish() {
          note("output");
        }

        @Override
        public void resetState() {}
      };
    }
  }

  @ParameterizedTest
  @CsvSource({"NONE, HADOOP", "HADOOP, DIRECT", "IN_MAPPER, HADOOP", "IN_MAPPER, DIRECT"})
  void eachStepRunsInItsPartAndThePartsAddUp(CombinerMode combiner, ShuffleMode shuffle)
      throws Exception {
    SEEN.clear();
    Files.writeString(
        Files.createDirectories(folder.resolve("META-INF/services"))
            .resolve(TokenizerProvider.class.getName()),
        NotingTokenizer.class.getName());
    JobSettings settings =
        Jobs.settings("noting", Files.writeString(folder.resolve("in"), "to be or\nnot to be\n"))
            .withCombiner(combiner)
            .withShuffle(shuffle);
    Configuration conf = new Configuration();
    conf.set("mapreduce.output.fileoutputformat.compress", "true");
    conf.set("mapreduce.output.fileoutputformat.compress.codec", NotingCodec.class.getName());
    JobReport report;
    try (URLClassLoader plugins = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      conf.setClassLoader(plugins);
      report =
          new JobRunner(conf)
              .writeTo(settings, folder.resolve("out").toString(), false, counts -> {});
    }

    assertThat(SEEN).containsOnly("cutting in TOKENIZE", "output in WRITE");
    assertThat(report.counters()).containsKey(TimePart.SORT.counter());
    assertThat(report.partSeconds().values().stream().mapToDouble(part -> part).sum())
        .isCloseTo(report.wallSeconds(), within(1e-9));
  }
}
