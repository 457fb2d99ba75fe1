package dev.wordmill.planner.model;

import dev.wordmill.input.split.Splits;
import dev.wordmill.job.CombinerMode;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Predicts a job's time. It searches a grid of the settings that {@link Tuning} leaves open, and
 * reports the fastest. One node with a local profile means the local runner; all else is YARN.
 */
public record Planner(Profile profile, Hardware hardware, Workload work, Tuning tuning) {
  /** Each reducer writes a file, and fetches from every map task. */
  private static final int MOST_REDUCERS = 8192;

  private static final double SMALLEST_SPLIT = 32 << 20;

  /** A larger task would lose too much when it fails. */
  private static final double LARGEST_SPLIT = 8L << 30;

  /** For one node or more. */
  public Prediction predict(CombinerMode mode, int nodes) {
    if (profile.local() && nodes == 1) {
      return predict(
          job(mode, false),
          nodes,
          Accuracy.LOCAL_MODEL,
          job -> LocalModel.best(profile, hardware, job, tuning));
    }
    List<Containers> choices = Containers.choices(hardware, tuning, nodes);
    if (choices.isEmpty()) {
      throw new IllegalArgumentException(
          "a worker with %s MiB of memory has %s MiB for containers, too little for the application master and a task; raise --memory"
              .formatted(
                  hardware.memoryBytes() >> 20, Containers.roomIn(hardware.memoryBytes()) >> 20));
    }
    return predict(mode, nodes, choices);
  }

  /** Whether such a node can run the job only by itself, without YARN. */
  public boolean isTooSmallForYarn() {
    return profile.local() && Containers.choices(hardware, tuning, 2).isEmpty();
  }

  /** On YARN, with the best of these containers. */
  public Prediction predict(CombinerMode mode, int nodes, List<Containers> choices) {
    return predict(
        job(mode, true),
        nodes,
        Accuracy.YARN_MODEL,
        job ->
            choices.stream()
                .flatMap(
                    containers ->
                        candidates(
                            new YarnModel(profile, hardware, job, tuning, nodes, containers)))
                .min(
                    Comparator.comparing(
                            (Candidate candidate) -> !hardware.holds(candidate.nodeStorageBytes()))
                        .thenComparingDouble(Candidate::seconds))
                .orElseThrow());
  }

  private PlannedJob job(CombinerMode mode, boolean onYarn) {
    return new PlannedJob(mode, profile.costs(mode, onYarn), profile.text(), work);
  }

  private Stream<Candidate> candidates(YarnModel model) {
    DoubleStream splits =
        tuning.splitBytes() > 0
            ? DoubleStream.of(packed(tuning.splitBytes()))
            : DoubleStream.iterate(SMALLEST_SPLIT, size -> size <= LARGEST_SPLIT, size -> 2 * size)
                .map(size -> Math.max(size, work.bytes() / Splits.USUAL_CLUSTER_TASKS))
                .distinct();
    int[] reducers =
        tuning.reducers() > 0
            ? new int[] {tuning.reducers()}
            : IntStream.iterate(1, n -> n <= MOST_REDUCERS, n -> 2 * n).toArray();
    return splits
        .mapToObj(model::mapTasks)
        .flatMap(maps -> IntStream.of(reducers).mapToObj(count -> model.candidate(maps, count)));
  }

  /** A split of more than a block holds only whole blocks, unless it holds everything. */
  private double packed(double split) {
    double block = (double) tuning.blockBytes();
    return split <= block || split >= work.bytes() || work.fileBytes() > 0
        ? split
        : Math.floor(split / block) * block;
  }

  /**
   * Picks the best settings, and adds a log-normal prediction interval. Three errors add in
   * quadrature: the fitted costs', the model's, and the vocabulary's. The last is turned into an
   * error of time by predicting again with a vocabulary that is one standard error larger.
   */
  private Prediction predict(
      PlannedJob job, int nodes, double modelError, Function<PlannedJob, Candidate> best) {
    Candidate candidate = best.apply(job);
    Accuracy accuracy = profile.accuracy();
    double wall = candidate.seconds();
    double wordsError =
        accuracy.vocabularyError(job.textBytes() / (double) profile.measuredBytes());
    double timeErrorFromWords =
        Math.log(
            best.apply(
                        job.withMoreWords(
                            bytes ->
                                Math.exp(
                                    accuracy.vocabularyError(
                                        bytes / (double) profile.measuredBytes()))))
                    .seconds()
                / wall);
    double factor =
        Math.exp(
            Accuracy.STANDARD_ERRORS
                * Math.hypot(
                    Math.hypot(accuracy.costError(job.mode()), modelError), timeErrorFromWords));
    double nodeHours = nodes * wall / 3600;
    Phases phases = candidate.phases();
    return new Prediction(
        job.mode(),
        nodes,
        wall,
        wall / factor,
        wall * factor,
        phases.startup(),
        phases.map(),
        phases.shuffle(),
        phases.reduce(),
        (long) candidate.maps().flow().shuffleBytes(),
        Math.round(job.words()),
        Math.exp(Accuracy.STANDARD_ERRORS * wordsError),
        (long) job.outputBytes(),
        (long) candidate.remoteBytes(),
        (long) candidate.scratchBytes(),
        (long) candidate.storageBytes(),
        (long) candidate.nodeStorageBytes(),
        nodeHours,
        nodeHours * hardware.price(),
        candidate.bottleneck(),
        (long) candidate.slots(),
        (long) candidate.maps().count(),
        splitSetting(candidate),
        candidate.reducers(),
        candidate.containerBytes());
  }

  /**
   * A split that was raised to limit the tasks is rounded up to whole blocks, as rounding down
   * would add some.
   */
  private long splitSetting(Candidate candidate) {
    long split = (long) Math.ceil(candidate.maps().split());
    long block = tuning.blockBytes();
    return candidate.containerBytes() == 0
            || split <= block
            || tuning.splitBytes() > 0
            || work.fileBytes() > 0
        ? split
        : (split + block - 1) / block * block;
  }

  public Planner withHardware(Hardware hardware) {
    return new Planner(profile, hardware, work, tuning);
  }
}
