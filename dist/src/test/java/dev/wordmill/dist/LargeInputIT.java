package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.tokenizers.kit.SharedData;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@Isolated
class LargeInputIT {
  @TempDir Path folder;
  private Shell shell;

  @BeforeEach
  void limitTheHeap() throws IOException {
    shell = new Shell(folder);
    shell.environment.put("WORDMILL_OPTS", "-Xmx512m");
  }

  @Test
  void aSumPassesTwoToThe31() throws Exception {
    assertThat(
            shell
                .run(
                    "head -c 220000000 < <(yes a) > a; wordmill count -t whitespace $(head -n 20 < <(yes a))")
                .ok())
        .isEqualTo("a\t2200000000\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"icu", "standard"})
  void aLineOfAGigabyteIsStreamed(String tokenizer) throws Exception {
    assertThat(
            shell
                .run(
                    "head -c 1000000000 < <(yes 'extraordinarily big' | tr '\\n' ' ') > a; wordmill count a -t "
                        + tokenizer)
                .ok())
        .isEqualTo("big\t50000000\nextraordinarily\t50000000\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"none", "hadoop", "in-mapper"})
  void thirtyMillionDistinctWordsFit(String mode) throws Exception {
    shell
        .run(
            "seq 10000000 39999999 > a; wordmill count a --combiner "
                + mode
                + " | cmp - <(sed 's/$/\\t1/' a)")
        .ok();
  }

  @ParameterizedTest
  @FieldSource("dev.wordmill.tokenizers.kit.SharedData#CORPORA")
  void everyCorpusGivesTheTextbookAnswers(String language) throws Exception {
    shell.environment.put("IN", SharedData.corpus(language).toString());
    shell
        .run(
            """
            gzip -dc "$IN" > text
            for peer in Textbook TextbookIcu; do
              java -cp "$LIB/*" dev.wordmill.baselines.$peer -Dhadoop.tmp.dir="$TMPDIR" \\
                -Dmapreduce.jobtracker.staging.root.dir="$TMPDIR" -Dmapreduce.client.completion.pollinterval=20 text $peer &
            done
            wait
            wordmill count "$IN" -t whitespace | cmp - Textbook/part-r-00000
            wordmill count text -t string-tokenizer | cmp - Textbook/part-r-00000
            wordmill count text -t icu | cmp - TextbookIcu/part-r-00000
            """)
        .ok();
  }
}
