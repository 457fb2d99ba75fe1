package dev.wordmill.job.internal.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.hadoop.io.VLongWritable;
import org.junit.jupiter.api.Test;

class SumReducerTest {
  @Test
  void sumsIn64Bits() {
    assertThat(SumReducer.sum(List.of(new VLongWritable(Integer.MAX_VALUE), new VLongWritable(5))))
        .isEqualTo(2_147_483_652L);
  }
}
