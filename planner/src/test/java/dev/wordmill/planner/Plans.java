package dev.wordmill.planner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.planner.model.Hardware;
import dev.wordmill.planner.model.Planner;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Tuning;
import dev.wordmill.planner.model.Workload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;

/** Planners for tests, from a stored profile of format 1, which every release must open. */
public final class Plans {
  public static final Path VERSION_1 = Path.of("src/test/resources/profile-v1.json");
  public static final Profile PROFILE = read();
  public static final long GIB = 1L << 30;

  /** 16 cores, 64 GiB, 10 Gbit/s and 500 MB/s, for 0.5 an hour. */
  public static final Hardware NODE =
      new Hardware(16, 64 * GIB, 1.25e9, 500e6, false, 0, 1, 1, 3, 0.5);

  private Plans() {}

  private static Profile read() {
    try {
      return Profile.read(VERSION_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy of a record with one other component. */
  @SuppressWarnings("unchecked") // The copy is of the record's own class.
  public static <R extends Record> R with(R record, String component, Object value) {
    RecordComponent[] components = record.getClass().getRecordComponents();
    assertThat(components).extracting(RecordComponent::getName).contains(component);
    Class<?>[] types = new Class<?>[components.length];
    Object[] values = new Object[components.length];
    try {
      for (int i = 0; i < components.length; i++) {
        types[i] = components[i].getType();
        values[i] =
            components[i].getName().equals(component)
                ? value
                : components[i].getAccessor().invoke(record);
      }
      return (R) record.getClass().getConstructor(types).newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Planner planner(Hardware node, double bytes, Store store) {
    return new Planner(PROFILE, node, new Workload(bytes, 0, store), Tuning.OPEN);
  }

  public static Planner planner(double bytes) {
    return planner(NODE, bytes, Store.HDFS);
  }
}
