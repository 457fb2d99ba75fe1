package dev.wordmill.job.internal.timing;

import dev.wordmill.job.format.TimePart;

/**
 * The part of the job that one thread is in. Marking is one store, so it may be done for each word.
 * The store is not synchronized: a sampler that sees it late misplaces at most one sample.
 */
public final class PartMarker {
  private static final ThreadLocal<PartMarker> OWN = ThreadLocal.withInitial(PartMarker::new);
  private static final TimePart[] PARTS = TimePart.values();

  /** The bytes on each side of the mark, which prevent false sharing between threads. */
  private static final int PADDING = 128;

  private final byte[] mark = new byte[2 * PADDING];

  PartMarker() {}

  /** The calling thread's marker. Look it up once, and keep it. */
  public static PartMarker ofThisThread() {
    return OWN.get();
  }

  /** Marks a part, and returns the one before it, for {@link #restore}. */
  @SuppressWarnings("EnumOrdinal") // The mark never leaves this process.
  public byte enter(TimePart part) {
    byte before = mark[PADDING];
    mark[PADDING] = (byte) part.ordinal();
    return before;
  }

  public void restore(byte before) {
    mark[PADDING] = before;
  }

  public TimePart part() {
    return PARTS[mark[PADDING]];
  }
}
