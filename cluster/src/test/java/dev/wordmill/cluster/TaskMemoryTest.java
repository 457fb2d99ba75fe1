package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.TaskType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskMemoryTest {
  @ParameterizedTest
  @CsvSource({
    "-Xmx3g -Dsite=1, 1024, 820",
    "-Xms3g -Xmx3g, 1024, 820",
    "-Xmx500m, 1024, 500",
    "-Xmx3g, -1, 3072",
    "-Dsite=1, 2048, 1639"
  })
  void theHeapFitsItsContainerAndOtherOptionsStay(String options, int container, int heap) {
    JobConf conf = new JobConf();
    conf.set("mapred.child.java.opts", options);
    conf.setInt("mapreduce.map.memory.mb", container);
    TaskMemory.fit(conf);
    String fitted = conf.getTaskJavaOpts(TaskType.MAP);
    assertThat(JobConf.parseMaximumHeapSizeMB(fitted)).isEqualTo(heap);
    assertThat(fitted).contains(options.replace("-Xmx3g", "").strip());
    assertThat(fitted.contains("-Xms820m")).isEqualTo(options.contains("-Xms"));
  }

  /** A site can make its options final. */
  @Test
  void theTableKeepsToTheContainerWhateverTheHeap() {
    JobConf conf = new JobConf();
    conf.set("mapreduce.framework.name", "yarn");
    conf.setInt("mapreduce.map.memory.mb", 500);
    assertThat(Cluster.of(conf).heapPerTask()).isEqualTo(400L << 20);
  }
}
