package dev.wordmill.planner.model;

import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;

/** Predicts a job on the local runner, whose tasks share one JVM. */
final class LocalModel {
  private final Profile profile;
  private final Hardware node;
  private final PlannedJob job;
  private final double slots;

  private LocalModel(Profile profile, Hardware node, PlannedJob job, int slots) {
    this.profile = profile;
    this.node = node;
    this.job = job;
    this.slots = slots;
  }

  /**
   * Tries each number of slots, and returns the fastest. More is not always faster, as each task
   * sends the reducer its own copy of the vocabulary.
   */
  static Candidate best(Profile profile, Hardware node, PlannedJob job, Tuning tuning) {
    int most = (int) Math.max(1, node.cores() * node.usable());
    return IntStream.iterate(most, slots -> slots > 0, slots -> slots - 1)
        .filter(slots -> tuning.slots() == 0 || slots == Math.min(most, tuning.slots()))
        .mapToObj(slots -> new LocalModel(profile, node, job, slots).candidate(tuning))
        .min(Comparator.comparingDouble(Candidate::seconds))
        .orElseThrow();
  }

  private Candidate candidate(Tuning tuning) {
    Costs costs = job.costs();
    double bytes = job.work().bytes();
    // Even a gzip file is shared among the tasks, which take turns to unpack it.
    double split = tuning.splitBytes() > 0 ? tuning.splitBytes() : bytes / slots;
    MapTasks maps =
        MapTasks.of(
            job, split, MapVolume.tableText(job.text(), node.memoryBytes() / 2.0 / slots), true);
    ReduceTasks reducers = ReduceTasks.of(job, maps, Math.max(1, tuning.reducers()));
    MapVolume flow = maps.flow();

    double mapCpu = mapSeconds(maps);
    double reduce =
        (Math.ceil(reducers.count() / slots) * costs.reduceTask()
                + costs.reduceSeconds(reducers.pairsOnBusiest(slots)))
            / node.cpuSpeed();
    // A calibration runs from the page cache, and so does any job that fits it.
    boolean cached = !node.diskStated() && bytes + flow.timedBytes() <= node.memoryBytes();
    double mapDisk = cached ? 0 : (bytes + flow.diskBytes()) / node.disk();
    double reduceDisk = cached ? 0 : (flow.timedBytes() + job.outputBytes()) / node.disk();
    double startup = costs.job() / node.cpuSpeed();
    double stored = (job.work().store() == Store.REMOTE ? 0 : bytes) + job.outputBytes();
    double remote = job.work().store() == Store.REMOTE ? bytes : 0;
    double network =
        Network.inputSeconds(remote, maps.bytesOnBusiest(slots), job.work().store(), node);
    return new Candidate(
        new Phases(startup, Math.max(mapCpu, Math.max(mapDisk, network)), reduceDisk, reduce),
        Map.of(
            "start-up",
            startup,
            "map CPU",
            mapCpu,
            "disk",
            mapDisk + reduceDisk,
            "network",
            network,
            reducers.limit(slots),
            reduce),
        maps,
        reducers.count(),
        slots,
        0,
        remote,
        stored,
        2 * flow.timedBytes(),
        stored + 2 * flow.timedBytes());
  }

  private double mapSeconds(MapTasks maps) {
    Costs costs = job.costs();
    TextStatistics text = job.text();
    double steady =
        maps.onBusiest(
            slots, costs.mapTask() + maps.splitSeconds(), costs.mapTask() + maps.restSeconds());
    double slotText = maps.bytesOnBusiest(slots) * text.expansion();
    // Tasks are faster while cores are idle, which then compile, spill and collect garbage.
    double busy =
        Math.min(1, (Math.min(maps.count(), slots) - 1) / Math.max(1, profile.cores() - 1));
    double speed = profile.soloSpeed() + (1 - profile.soloSpeed()) * busy;
    double unpacking = job.work().fileBytes() * text.expansion() * text.unpackSeconds();
    return (text.readerSeconds()
            + Math.max((steady + costs.mapWarmUpSeconds(slotText)) / speed, unpacking))
        / node.cpuSpeed();
  }
}
