package dev.wordmill.job.internal.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.Text;

class WordComparatorTest {
  @Property(seed = "1", tries = 5000)
  void ordersStoredWordsAsHadoopDoesWhateverFollowsThem(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String shared =
        "a".repeat(random.nextInt(10) == 0 ? 120 + random.nextInt(10) : random.nextInt(10));
    Text one = new Text(shared + tail(random));
    Text other = new Text(shared + tail(random));
    DataOutputBuffer out = new DataOutputBuffer();
    one.write(out);
    int middle = out.getLength();
    other.write(out);
    int end = out.getLength();
    out.writeBytes("z".repeat(random.nextInt(12)));
    byte[] stored = Arrays.copyOf(out.getData(), out.getLength());
    assertThat(
            Integer.signum(
                new WordComparator().compare(stored, 0, middle, stored, middle, end - middle)))
        .isEqualTo(Integer.signum(one.compareTo(other)));
  }

  private static String tail(Random random) {
    StringBuilder tail = new StringBuilder();
    random.ints(random.nextInt(4), 0, 4).forEach(i -> tail.append("\0aé語".charAt(i)));
    return tail.toString();
  }
}
