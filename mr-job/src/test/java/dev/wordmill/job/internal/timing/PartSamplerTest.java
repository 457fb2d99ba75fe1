package dev.wordmill.job.internal.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.wordmill.cluster.history.JobHistory;
import dev.wordmill.job.format.TimePart;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PartSamplerTest {
  private static final long MILLI = 1_000_000;

  private final PartSampler sampler = new PartSampler();
  private final PartMarker marker = new PartMarker();
  private final Counters counters = new Counters();
  private final Semaphore end = new Semaphore(0);

  @AfterEach
  void endWaitingThread() {
    end.release();
  }

  private Thread waitingThread() {
    Thread thread = new Thread(end::acquireUninterruptibly);
    thread.start();
    while (thread.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
    return thread;
  }

  private TimedTask watch(Thread thread, PartMarker marks, Counters into) {
    var context =
        new TaskAttemptContextImpl(new Configuration(false), new TaskAttemptID()) {
          @Override
          public Counter getCounter(String group, String name) {
            return into.findCounter(group, name);
          }
        };
    TimedTask task = new TimedTask(context, thread, marks);
    sampler.add(task);
    return task;
  }

  private Map<String, Long> millis() {
    Map<String, Long> millis = JobHistory.byName(counters);
    millis.values().removeIf(value -> value == 0);
    return millis;
  }

  @Test
  void timeGoesToThePartThatIsMarked() {
    watch(Thread.currentThread(), marker, counters);
    sampler.sample(1000 * MILLI);
    marker.enter(TimePart.TOKENIZE);
    sampler.sample(5 * MILLI);
    byte before = marker.enter(TimePart.SORT);
    sampler.sample(300 * MILLI);
    marker.restore(before);
    sampler.sample(6 * MILLI);

    assertThat(millis())
        .containsOnly(entry("TOKENIZE_PART_MILLIS", 11L), entry("SORT_PART_MILLIS", 300L));
  }

  @Test
  void tasksShareTheTimeInWhichBothRun() throws Exception {
    Thread other = waitingThread();
    watch(other, new PartMarker(), new Counters());
    watch(Thread.currentThread(), marker, counters);
    marker.enter(TimePart.READ);
    sampler.sample(100 * MILLI);
    end.release();
    other.join();
    sampler.sample(100 * MILLI);

    assertThat(millis()).containsOnly(entry("READ_PART_MILLIS", 150L));
  }

  @Test
  void aThreadsNextTaskEndsItsLastOne() {
    watch(Thread.currentThread(), marker, counters);
    marker.enter(TimePart.READ);
    sampler.sample(7 * MILLI);
    watch(Thread.currentThread(), marker, new Counters());
    sampler.sample(100 * MILLI);

    assertThat(millis()).containsOnly(entry("READ_PART_MILLIS", 7L));
  }

  @Test
  void aWaitForTheSpillThreadIsCombiningWhileThatCombines() {
    PartMarker spiller = new PartMarker();
    watch(waitingThread(), marker, counters).combinesOn(spiller);
    marker.enter(TimePart.SORT);
    sampler.sample(30 * MILLI);
    spiller.enter(TimePart.COMBINE);
    sampler.sample(20 * MILLI);

    assertThat(millis())
        .containsOnly(entry("SORT_PART_MILLIS", 30L), entry("COMBINE_PART_MILLIS", 20L));
  }

  @Test
  void theSpillThreadDoesNotCountWhileTheTaskWorks() {
    PartMarker spiller = new PartMarker();
    watch(Thread.currentThread(), marker, counters).combinesOn(spiller);
    marker.enter(TimePart.SORT);
    spiller.enter(TimePart.COMBINE);
    sampler.sample(30 * MILLI);

    assertThat(millis()).containsOnly(entry("SORT_PART_MILLIS", 30L));
  }
}
