package dev.wordmill.job.format;

/** The parts into which a job's wall time is split. */
public enum TimePart {
  /** All that is in no other part. It has no counter. */
  START_UP("startUp"),
  READ("read"),
  TOKENIZE("tokenize"),
  SORT("sort"),
  COMBINE("combine"),
  SHUFFLE("shuffle"),
  REDUCE("reduce"),
  WRITE("write");

  private final String id;

  TimePart(String id) {
    this.id = id;
  }

  /** Its name in a job's report. */
  public String id() {
    return id;
  }

  /** The counter of the tasks' time in it. Tasks that run at once in one JVM share each moment. */
  public String counter() {
    return name().concat("_PART_MILLIS");
  }
}
