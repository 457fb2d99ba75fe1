package dev.wordmill.job.table;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * A step that is compiled on its own. JDK 17 would merge it with the loop around it, which then
 * runs out of registers and loses a third of its speed; it cannot see through a handle in a field.
 */
final class OwnStep {
  private final MethodHandle step;

  OwnStep(Runnable step) {
    try {
      this.step =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(step);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  void run() {
    try {
      step.invokeExact();
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("a Runnable throws nothing else", e);
    }
  }
}
