package dev.wordmill.minicluster;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** The mini cluster's configuration: small containers, short heartbeats and no disk checks. */
final class ClusterSettings {
  private static final String DAEMONS =
      """
      dfs.replication=2
      dfs.blocksize=33554432
      dfs.namenode.resource.du.reserved=0
      dfs.namenode.fs-limits.min-block-size=0
      dfs.client.block.write.replace-datanode-on-failure.policy=NEVER
      yarn.minicluster.yarn.nodemanager.resource.memory-mb=3072
      yarn.nodemanager.disk-health-checker.enable=false
      yarn.nodemanager.disk-health-checker.max-disk-utilization-per-disk-percentage=100
      yarn.nodemanager.pmem-check-enabled=false
      yarn.nodemanager.vmem-check-enabled=false
      yarn.resourcemanager.nodemanagers.heartbeat-interval-ms=100
      yarn.nm.liveness-monitor.expiry-interval-ms=15000
      yarn.scheduler.capacity.maximum-am-resource-percent=0.5
      mapreduce.jobhistory.move.interval-ms=1000
      """;

  private static final String CLIENTS =
      """
      mapreduce.framework.name=yarn
      mapreduce.map.memory.mb=2048
      mapreduce.reduce.memory.mb=2048
      yarn.app.mapreduce.am.resource.mb=1024
      yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms=100
      yarn.app.mapreduce.am.job.committer.cancel-timeout=1000
      mapreduce.map.speculative=false
      mapreduce.reduce.speculative=false
      mapreduce.job.reduce.slowstart.completedmaps=1
      mapreduce.client.submit.file.replication=2
      mapreduce.task.progress-report.interval=500
      mapreduce.reduce.shuffle.retry-delay.max.ms=2000
      ipc.client.connect.max.retries=2
      yarn.client.nodemanager-connect.max-wait-ms=3000
      yarn.client.nodemanager-connect.retry-interval-ms=500
      yarn.resourcemanager.connect.max-wait.ms=10000
      yarn.resourcemanager.connect.retry-interval.ms=1000
      """;

  /** A pattern for the properties that clients copy from the running daemons. */
  private static final String SHARED =
      "fs.defaultFS|dfs.(replication|blocksize|client.block.write.*)|yarn.resourcemanager.*address"
          + "|mapreduce.jobhistory.(.*address|.*done-dir)|yarn.app.mapreduce.am.staging-dir";

  private ClusterSettings() {}

  static Configuration daemons(Path folder) throws IOException {
    Configuration conf = with(DAEMONS, new Configuration());
    // The caller may override settings with a daemons.xml in the cluster's folder.
    conf.addResource(new org.apache.hadoop.fs.Path(folder.resolve("daemons.xml").toUri()));
    conf.set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    return conf;
  }

  static Configuration clients(Path folder, Configuration running) throws IOException {
    Configuration conf = with(CLIENTS, new Configuration(false));
    running.getValByRegex("^(" + SHARED + ")$").forEach(conf::set);
    Path jars = folder.resolve("lib");
    conf.set("mapreduce.application.classpath", jars.resolve("*").toString());
    String options = String.join(" ", MiniCluster.jvmOptions(jars));
    conf.set("mapreduce.admin.map.child.java.opts", options);
    conf.set("mapreduce.admin.reduce.child.java.opts", options);
    conf.set("yarn.app.mapreduce.am.admin-command-opts", options + " -XX:TieredStopAtLevel=1");
    conf.set("yarn.app.mapreduce.am.command-opts", "-Xmx768m");
    return conf;
  }

  private static Configuration with(String lines, Configuration conf) throws IOException {
    Properties settings = new Properties();
    settings.load(new StringReader(lines));
    settings.stringPropertyNames().forEach(key -> conf.set(key, settings.getProperty(key)));
    return conf;
  }
}
