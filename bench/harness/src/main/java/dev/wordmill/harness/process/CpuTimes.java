package dev.wordmill.harness.process;

import java.util.function.ToLongFunction;
import oshi.driver.linux.proc.CpuStat;
import oshi.driver.linux.proc.ProcessStat;
import oshi.hardware.CentralProcessor.TickType;

/**
 * Cumulative CPU times in seconds, from Linux's {@code /proc}; NaN on other systems.
 *
 * @param children of this process's children that have ended
 * @param others of all other processes
 * @param stolen steal time, which the hypervisor withheld from this virtual machine
 */
public record CpuTimes(double children, double others, double stolen) {
  private static final double TICKS_PER_SECOND = 100;

  public static CpuTimes now() {
    var stat = ProcessStat.getPidStats((int) ProcessHandle.current().pid());
    if (stat == null) {
      return new CpuTimes(Double.NaN, Double.NaN, Double.NaN);
    }
    ToLongFunction<ProcessStat.PidStat> own = field -> stat.getC().getOrDefault(field, 0L);
    long children =
        own.applyAsLong(ProcessStat.PidStat.CUTIME) + own.applyAsLong(ProcessStat.PidStat.CSTIME);
    long self =
        own.applyAsLong(ProcessStat.PidStat.UTIME) + own.applyAsLong(ProcessStat.PidStat.STIME);
    long[] system = CpuStat.getSystemCpuLoadTicks();
    long busy =
        system[TickType.USER.getIndex()]
            + system[TickType.NICE.getIndex()]
            + system[TickType.SYSTEM.getIndex()];
    return new CpuTimes(
        children / TICKS_PER_SECOND,
        (busy - children - self) / TICKS_PER_SECOND,
        system[TickType.STEAL.getIndex()] / TICKS_PER_SECOND);
  }

  public CpuTimes since(CpuTimes earlier) {
    return new CpuTimes(
        children - earlier.children, Math.max(0, others - earlier.others), stolen - earlier.stolen);
  }

  /** The mean number of this process's cores that others kept busy, if these times took so long. */
  public double otherCores(double wallSeconds) {
    return Math.max(0, others / wallSeconds - unavailableCores());
  }

  /**
   * How many of the machine's cores this process may not use, as in a container. Work on those
   * barely disturbs a trial.
   */
  private static int unavailableCores() {
    int all =
        (int)
            oshi.util.FileUtil.readFile("/proc/stat", false).stream()
                .filter(line -> line.matches("cpu\\d.*"))
                .count();
    return Math.max(0, all - Runtime.getRuntime().availableProcessors());
  }
}
