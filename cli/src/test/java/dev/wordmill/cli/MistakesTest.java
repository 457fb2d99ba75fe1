package dev.wordmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the commands refuse, and in what words. */
class MistakesTest {
  private Cli cli;

  @BeforeEach
  void writeAText(@TempDir Path folder) throws IOException {
    cli = new Cli(folder);
    cli.write("a.txt", "I have a pen\nI have an apple\n");
  }

  /** The sample is too small to calibrate on, so the plans were refused before that. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count missing.txt|1|missing.txt does not exist",
        "count ~/a.txt -t nope|2|no tokenizer 'nope'",
        "count ~/a.txt --encoding nope|2|no charset 'nope'",
        "count ~/a.txt -t regex --pattern [|2|not a Java regular expression",
        "count ~/a.txt --stats ~/a.txt|1|not replaced",
        "count ~/a.txt --plugin ~/a.txt|1|not a jar",
        "count ~/a.txt -o ~/o --top 1 -D mapreduce.output.textoutputformat.separator=:|2|another separator",
        "count ~/a.txt --lang japanese|2|not a language code",
        "count s3a://lake/in|1|needs hadoop-aws",
        "count ~/a.txt -o abfs://lake/out|1|needs hadoop-azure",
        "count ~/a.txt --pattern x|2|takes no --pattern",
        "count ~/a.txt --cluster typo|2|typo is none of them",
        "count ~/a.txt -D fs.file.impl=None|1|None",
        "count ~/a.txt -D mapreduce.job.reduces=two|1|not a number",
        "count ~/a.txt -D mapreduce.task.io.sort.mb=x|1|not a number",
        "count ~/a.txt -D fs.file.impl=java.lang.String|1|check -D",
        "count ~/a.txt -D a=${a}x -D mapreduce.job.name=${b} -D b=${c} -D c=${b}|1|check -D",
        "count ~/a.txt -D wordmill.chunkCache=false|2|did you mean wordmill.chunk-cache?",
        "count ~/a.txt -D wordmill.lowercase=true|2|use --lowercase",
        "count ~/a.txt -o ~/x --stats ~/x|1|named twice",
        "count ~/a.txt -o ~/a.txt/out|1|cannot write in",
        "dataset generate --lang en --skew 0 --size 1KB -o ~/d|2|--skew needs --vocabulary",
        "dataset generate --lang en --field a --size 1KB -o ~/d|2|--field needs --like",
        "plan ~/a.txt --size 1TB --memory 64|2|raise its memory",
        "plan ~/a.txt --size 1TB --usable 0.8|2|is a percentage",
        "plan --profile ~/p.json --size 1TB --lowercase|2|--lowercase needs a SAMPLE",
        "plan --profile ~/p.json --size 1TB --plugin a.jar|2|--plugin needs a SAMPLE",
        "plan --profile ~/p.json --size 1TB --field a|2|--field needs a SAMPLE or --input",
        "plan ~/a.txt --size 1TB --node-types ~/a.txt|2|needs a --deadline",
        "plan ~/a.txt --size 1TB --deadline 1h --node-types ~/a.txt|1|a.txt has no header",
        "plan ~/a.txt --input typo|1|typo does not exist",
        "plan ~/a.txt --size 1TB -o ~/a.txt|1|a.txt exists already",
        "tokenize --field text words|2|--field says how to read standard input",
        "tokenize --lenient words|2|--lenient says how to read standard input",
        "tokenize -t icu -t whitespace --pattern x words|2|none of these tokenizers takes --pattern",
        "tokenize -t regex -t whitespace --user-dict ~/a.txt a|2|none of these tokenizers takes --user-dict"
      })
  void aMistakeGetsAClearLineAndNoOutput(String line, int status, String message)
      throws IOException {
    Cli.Outcome run = cli.run(line);
    assertThat(run.err().lines().findFirst().orElseThrow())
        .startsWith("wordmill: ")
        .contains(message);
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count ~/a.txt --stats ~/mine|mine|{\"jobId\":1,\"text\":\"a\"}",
        "plan ~/a.txt --size 1TB --save-profile ~/mine|mine|{\"source\":\"web\"}",
        "plan ~/a.txt --size 1TB -o ~|plan.md|# My plan",
        "choose ~/a.txt -o ~|choose.html|<p>Mine"
      })
  void aUsersFileIsNotReplaced(String line, String name, String text) throws IOException {
    Path file = cli.write(name, text);
    Cli.Outcome run = cli.run(line);
    assertThat(run.err()).contains(name + " holds something else");
    assertThat(run.status()).isEqualTo(1);
    assertThat(file).hasContent(text);
  }
}
