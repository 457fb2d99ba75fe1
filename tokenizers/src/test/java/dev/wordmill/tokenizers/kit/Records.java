package dev.wordmill.tokenizers.kit;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;

/** Copies a record with one component changed, so that a new component needs no other edit. */
public final class Records {
  private Records() {}

  /** The value of a component. */
  public static Object get(Record record, RecordComponent component) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A copy with this value for the named component. The record's constructor checks it. */
  @SuppressWarnings("unchecked") // The copy is of the record's own class.
  public static <R extends Record> R with(R record, String name, Object value) {
    RecordComponent[] components = record.getClass().getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    Object[] values = new Object[components.length];
    boolean found = false;
    for (int i = 0; i < components.length; i++) {
      boolean named = components[i].getName().equals(name);
      found |= named;
      types[i] = components[i].getType();
      values[i] = named ? value : get(record, components[i]);
    }
    if (!found) {
      throw new IllegalStateException(record.getClass() + " has no " + name);
    }
    try {
      return (R) record.getClass().getConstructor(types).newInstance(values);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException refusal
          ? refusal
          : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
