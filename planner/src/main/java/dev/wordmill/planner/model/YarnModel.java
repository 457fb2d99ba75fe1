package dev.wordmill.planner.model;

import java.util.Map;

/**
 * Predicts a job on YARN, where each task is a JVM in a container. Tasks run in waves over the
 * containers, and the map phase and the shuffle each last as long as their slowest resource needs
 * on the busiest node.
 */
public final class YarnModel {
  /**
   * The scheduling delay between two tasks in a container's place, as heartbeats come once a
   * second.
   */
  public static final double HEARTBEAT_SECONDS = 1;

  /** For a reducer to fetch one map task's output, five at a time. */
  private static final double FETCH_SECONDS = 0.002;

  /** Assumed for the application master to start a reducer and to commit its file. */
  private static final double REDUCER_SECONDS = 0.1;

  /** Hadoop gives early reducers this share of the containers at most. */
  private static final double RAMP_UP_LIMIT = 0.5;

  private static final int RAMP_UP_STEPS = 64;

  /** A reducer writes a file whenever what it has fetched fills this share of its heap. */
  private static final double MERGE_HEAP_SHARE = 0.7 * 0.66;

  private final Profile profile;
  private final Hardware node;
  private final PlannedJob job;
  private final Tuning tuning;
  private final int nodes;
  private final Containers containers;
  private final int replicas;
  private final double tableText;
  private final double output;

  YarnModel(
      Profile profile,
      Hardware node,
      PlannedJob job,
      Tuning tuning,
      int nodes,
      Containers containers) {
    this.profile = profile;
    this.node = node;
    this.job = job;
    this.tuning = tuning;
    this.nodes = nodes;
    this.containers = containers;
    replicas = Math.min(nodes, node.replication());
    tableText = MapVolume.tableText(job.text(), containers.heapBytes());
    output = job.outputBytes();
  }

  MapTasks mapTasks(double wanted) {
    return MapTasks.of(job, Math.max(wanted, job.work().fileBytes()), tableText, false);
  }

  /**
   * The time that the map phase would need if only the cores, the links or the disks limited it.
   */
  private record MapPhase(double waves, double cpu, double starting, double input, double disk) {
    double seconds() {
      return Math.max(cpu, starting + Math.max(input, disk));
    }

    /** The time to attribute to a link or a disk: the whole phase if that resource limits it. */
    double attributedTo(double need) {
      return starting + need >= seconds() ? seconds() : need;
    }
  }

  Candidate candidate(MapTasks maps, int reducerCount) {
    ReduceTasks reducers = ReduceTasks.of(job, maps, reducerCount);
    MapPhase map = mapPhase(maps, Math.min(containers.working(), mapSlots(maps, reducerCount)));
    double passes =
        MapVolume.passes(
            reducers.bytes() / (MERGE_HEAP_SHARE * containers.heapBytes()),
            MapVolume.YARN_MERGE_FACTOR);
    double sent = maps.onBusiest(containers.hosts(), MapVolume::timedBytes);
    double received = reducers.bytesOnBusiest(containers.hosts());
    double copying = copySeconds(Math.max(sent, received), maps, reducers);
    double writing = Network.seconds(outputOnBusiestLink(reducers), node);
    double reduceDisk =
        (sent + 2 * passes * received + output * storedCopies() / nodes) / node.disk();

    // Some reducers may start before the last maps end, and copy what has ended by then.
    double ended = 1 - Math.min(1 / map.waves, containers.count() / maps.count());
    double earlyShare =
        map.waves <= 1 || ended < tuning.slowStart()
            ? 0
            : heldByReducers(ended, reducerCount) / reducerCount;
    double early = Math.min(map.seconds() - map.input, copying * earlyShare * ended);
    double reduce = reduceSeconds(reducers, passes, earlyShare == 1);
    double startup =
        job.costs().job()
            + Network.jarSeconds(profile.jarBytes(), nodes, node)
            + REDUCER_SECONDS * reducerCount;

    boolean fewFiles = job.work().fileBytes() >= maps.split() && maps.count() < containers.cores();
    double stored = (job.work().bytes() + output) * storedCopies();
    return new Candidate(
        new Phases(startup, map.seconds(), Math.max(copying - early + writing, reduceDisk), reduce),
        Map.of(
            "start-up",
            startup,
            fewFiles ? "files that cannot be split" : "map CPU",
            map.cpu,
            "disk",
            map.attributedTo(map.disk) + reduceDisk,
            "network",
            map.attributedTo(map.input) + copying + writing,
            reducers.limit(containers.working()),
            reduce),
        maps,
        reducerCount,
        containers.count(),
        containers.bytes(),
        containers.hosts() * remoteBytes(job.work().bytes() / containers.hosts(), maps),
        stored,
        2 * maps.flow().timedBytes(),
        stored / nodes + sent + received);
  }

  private MapPhase mapPhase(MapTasks maps, double slots) {
    Workload work = job.work();
    double waves = maps.onBusiest(slots, 1, 1);
    // While a task starts, its node's link and disk serve only the other tasks there.
    double starting =
        (HEARTBEAT_SECONDS + job.costs().mapTask() / node.cpuSpeed())
            * Math.max(1, waves * Math.min(1, nodes / containers.working()));
    double remote =
        Math.max(
            remoteBytes(maps.bytesOnBusiest(containers.hosts()), maps),
            Network.misplacedBytes(
                Math.min(maps.split(), work.bytes()), maps.count(), nodes, replicas));
    double onDisk =
        (work.store() == Store.REMOTE ? 0 : maps.bytesOnBusiest(nodes))
            + maps.onBusiest(containers.hosts(), MapVolume::diskBytes);
    return new MapPhase(
        waves,
        mapSeconds(maps, slots),
        starting,
        Network.inputSeconds(remote, maps.bytesOnBusiest(slots), work.store(), node),
        onDisk / node.disk());
  }

  private double remoteBytes(double nodeBytes, MapTasks maps) {
    return Network.remoteBytes(
        nodeBytes, job.work(), maps.split(), tuning.blockBytes(), nodes, replicas);
  }

  /**
   * The mean number of containers that maps have, while reducers that start early ramp up. It
   * integrates over the map phase in steps.
   */
  private double mapSlots(MapTasks maps, int reducers) {
    double all = containers.count();
    if (tuning.slowStart() >= 1) {
      return all;
    }
    double time = 0;
    for (int step = 0; step < RAMP_UP_STEPS; step++) {
      double ended = (step + 0.5) / RAMP_UP_STEPS - all / maps.count();
      time += 1 / (all - (ended < tuning.slowStart() ? 0 : heldByReducers(ended, reducers)));
    }
    return RAMP_UP_STEPS / time * (1 + 1e-9);
  }

  /** The containers that reducers hold when this share of the maps has ended. */
  private double heldByReducers(double mapsEnded, int reducers) {
    return Math.min(reducers, Math.floor(containers.count() * Math.min(mapsEnded, RAMP_UP_LIMIT)));
  }

  private double mapSeconds(MapTasks maps, double slots) {
    double whole = taskSeconds(maps.split(), maps.splitSeconds());
    double rest = maps.rest() > 0 ? taskSeconds(maps.rest(), maps.restSeconds()) : 0;
    double alone = maps.onBusiest(slots, whole, rest) / profile.soloSpeed();
    return HEARTBEAT_SECONDS * maps.onBusiest(slots, 1, 1)
        + Math.max(alone, makespan(maps.whole(), whole, rest)) / node.cpuSpeed();
  }

  private double taskSeconds(double storedBytes, double steady) {
    return job.costs().mapTask()
        + job.text().readerSeconds()
        + job.costs().mapWarmUpSeconds(storedBytes * job.text().expansion())
        + steady;
  }

  /**
   * The makespan of some equal tasks and one shorter task, run in waves of one for each core. Tasks
   * of the last wave also get the idle cores.
   */
  private double makespan(double tasks, double each, double shorter) {
    double fullWaves = Math.floor(tasks / containers.cores());
    double left = tasks - fullWaves * containers.cores();
    return fullWaves * each
        + Math.max(
            (left > 0 ? each : shorter) / profile.soloSpeed(),
            (left * each + shorter) / containers.cores());
  }

  private double reduceSeconds(ReduceTasks reducers, double passes, boolean started) {
    Costs costs = job.costs();
    double each =
        (started ? 0 : costs.reduceTask())
            + costs.reduceSeconds(reducers.pairs())
            + costs.perShuffled() * reducers.pairs() * Math.max(0, passes - 1);
    double waves = Math.ceil(reducers.count() / containers.working());
    double even = Math.max(waves * each / profile.soloSpeed(), makespan(reducers.count(), each, 0));
    return (started ? 0 : HEARTBEAT_SECONDS * waves)
        + (even + costs.perShuffled() * reducers.topPairs()) / node.cpuSpeed();
  }

  /**
   * The time to copy map output. The busiest link is either a reducer's inbound or a mapper's
   * outbound one, and data that stays on its node crosses none.
   */
  private double copySeconds(double busiestBytes, MapTasks maps, ReduceTasks reducers) {
    return Network.seconds(busiestBytes * (1 - 1.0 / nodes), node)
        + Math.ceil(reducers.count() / containers.working()) * maps.count() * FETCH_SECONDS;
  }

  /** The counts go where the input is. A replica's first copy stays on its reducer's node. */
  private double outputOnBusiestLink(ReduceTasks reducers) {
    double own =
        output * Math.ceil((double) reducers.count() / containers.hosts()) / reducers.count();
    return job.work().store() == Store.REMOTE
        ? own
        : replicas == 1 ? 0 : Math.max(own, output * (replicas - 1) / nodes);
  }

  private double storedCopies() {
    return job.work().store().copies(replicas);
  }
}
