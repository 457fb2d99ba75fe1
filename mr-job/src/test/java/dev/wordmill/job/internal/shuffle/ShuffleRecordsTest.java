package dev.wordmill.job.internal.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.WritableUtils;

class ShuffleRecordsTest {
  @Property(seed = "1")
  void areTheBytesThatHadoopsWritablesWrite(
      @ForAll @IntRange(min = 1, max = 300) int length, @ForAll @LongRange(min = 0) long count)
      throws IOException {
    Text word = new Text("w".repeat(length));
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(expected);
    WritableUtils.writeVInt(out, WritableUtils.getVIntSize(length) + length);
    WritableUtils.writeVInt(out, WritableUtils.getVIntSize(count));
    word.write(out);
    new VLongWritable(count).write(out);

    ShuffleRecords records = new ShuffleRecords();
    records.add(word.getBytes(), 0, length, count);
    ByteArrayOutputStream actual = new ByteArrayOutputStream();
    records.moveTo(actual);
    assertThat(actual.toByteArray()).isEqualTo(expected.toByteArray());
  }
}
