package dev.wordmill.cli.terminal;

import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error. It appears only on a terminal, and after a second of work. */
public final class Progress implements DoubleConsumer, AutoCloseable {
  private static final long DELAY_NANOS = 1_000_000_000;
  private static final int STEPS = 100;

  private final String task;
  private final Terminal terminal;

  private final long started = System.nanoTime();
  private @Nullable ProgressBar bar;

  public Progress(String task, Terminal terminal) {
    this.terminal = terminal;
    this.task = task;
  }

  /** Shows that this share of the work, from 0 to 1, is done. */
  @Override
  public void accept(double done) {
    if (bar == null && terminal.isInteractive() && System.nanoTime() - started > DELAY_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(task)
              .setInitialMax(STEPS)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .continuousUpdate() // Otherwise a step that comes while the bar is drawn may never
              // show.
              .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), 78))
              .clearDisplayOnFinish()
              .build();
    }
    if (bar != null) {
      bar.stepTo((long) (done * STEPS));
    }
  }

  /** Prints a line in place of the bar, which comes back at the next step. */
  public void interrupt(String line) {
    close();
    terminal.note(line);
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
