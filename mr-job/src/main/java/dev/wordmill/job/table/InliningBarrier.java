package dev.wordmill.job.table;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Keeps the JIT compiler from inlining a step into its caller. Inlined into one loop, the hot steps
 * run out of registers on JDK 17 and lose a third of their speed. The compiler does not inline
 * through a method handle that is not a constant.
 */
final class InliningBarrier {
  private final MethodHandle step;

  InliningBarrier(Runnable step) {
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
