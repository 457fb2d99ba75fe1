package dev.wordmill.cluster;

import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;

/**
 * A metrics system that never starts. Nothing reads a client's metrics, and starting them would
 * start JMX.
 */
final class UnstartedMetrics extends MetricsSystemImpl {
  private UnstartedMetrics() {}

  /** Takes the place of this process's metrics system. */
  static void install() {
    DefaultMetricsSystem.setInstance(new UnstartedMetrics());
  }

  @Override
  public synchronized MetricsSystem init(String prefix) {
    return this;
  }
}
