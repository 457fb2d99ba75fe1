package dev.wordmill.results;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** What is measured in a trial, each defined once for every format. */
public enum Metric {
  WALL("wallSeconds", "wall time", "s"),
  THROUGHPUT("mbPerSecond", "throughput", "MB/s"),
  THROUGHPUT_PER_CORE("mbPerSecondPerCore", "per core", "MB/s"),
  CPU("cpuSeconds", "CPU time", "s"),
  PEAK_MEMORY("peakMemoryBytes", "peak memory", "MB"),
  GC("gcSeconds", "GC", "s"),
  MAP("mapSeconds", "map", "s"),
  SHUFFLE("shuffleSeconds", "shuffle", "s"),
  REDUCE("reduceSeconds", "reduce", "s"),
  // The parts of the wall time, which add up to it.
  PART_START_UP("startUpPartSeconds", "start-up", "s"),
  PART_READ("readPartSeconds", "read", "s"),
  PART_TOKENIZE("tokenizePartSeconds", "tokenize", "s"),
  PART_SORT("sortPartSeconds", "sort and spill", "s"),
  PART_COMBINE("combinePartSeconds", "combine", "s"),
  PART_SHUFFLE("shufflePartSeconds", "shuffle", "s"),
  PART_REDUCE("reducePartSeconds", "reduce", "s"),
  PART_WRITE("writePartSeconds", "write", "s"),
  SHUFFLE_BYTES("shuffleBytes", "shuffled", "MB"),
  DISTINCT_WORDS("distinctWords", "distinct", "words"),
  EMPTY_WORDS("emptyWords", "empty", "words"),
  LOAD("loadAverage", "load average", "processes"),
  OTHER_CORES("otherCores", "busy with other work", "cores"),
  STOLEN("stolenSeconds", "stolen by the host", "s");

  /** The parts of a Wordmill trial's wall time, in the order in which they come. */
  public static final Set<Metric> PARTS =
      Collections.unmodifiableSet(EnumSet.range(PART_START_UP, PART_WRITE));

  private final String id;
  private final String label;
  private final String unit;

  Metric(String id, String label, String unit) {
    this.id = id;
    this.label = label;
    this.unit = unit;
  }

  /** Its name in JSON and CSV, where sizes are in bytes. */
  public String id() {
    return id;
  }

  public String label() {
    return label;
  }

  /** Its label with the unit in which it is shown. */
  public String heading() {
    return label + " (" + unit + ")";
  }

  /** A stored value in that unit. */
  public double shown(double value) {
    return unit.equals("MB") ? value / 1e6 : value;
  }
}
