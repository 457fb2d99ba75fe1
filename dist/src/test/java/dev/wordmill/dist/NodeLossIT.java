package dev.wordmill.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.minicluster.MiniCluster;
import dev.wordmill.storage.Scratch;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

@Tag("slow")
@Isolated
class NodeLossIT {
  @TempDir Path folder;

  @Test
  void theAnswerStaysExactWhenADataNodeAndANodeManagerStop() throws Exception {
    Shell shell = new Shell(folder);
    try (Scratch files = Scratch.create();
        MiniCluster cluster =
            MiniCluster.start(Shell.HOME.resolve("lib/mini-cluster"), files.path())) {
      String on = " --cluster " + cluster.configuration();
      shell
          .run(
              "for o in local '/in"
                  + on
                  + "'; do wordmill dataset generate --lang en --size 5MB -o $o; done")
          .ok();
      Process job = shell.start("wordmill count /in --split-size 1MB" + on + " > got");
      Set<Long> tasks = new HashSet<>();
      Shell.await(
          () -> {
            cluster
                .process()
                .descendants()
                .filter(
                    p ->
                        p.info().command().orElse("").endsWith("java")
                            && p.info().commandLine().orElse("").contains("YarnChild"))
                .forEach(p -> tasks.add(p.pid()));
            return tasks.size() >= 4;
          });
      cluster.stopDataNode();
      cluster.stopNodeManager();
      assertThat(job.isAlive()).isTrue();
      Shell.finish(job).ok();
      shell.run("wordmill count local | cmp - got").ok();
    }
  }

  @Test
  void miniCopiesInputInAndCleansUpAfterAnInterrupt() throws Exception {
    Shell shell = new Shell(folder);
    assertThat(
            shell
                .run(
                    "echo a b a > 'x:y'; wordmill count x:y --cluster mini -o out; cat out/_SUCCESS out/part*")
                .ok())
        .isEqualTo("a\t2\nb\t1\n");
    Process job = shell.start("exec wordmill count x:y --cluster mini");
    Shell.await(
        () ->
            job.descendants()
                .anyMatch(p -> p.info().commandLine().orElse("").contains("MRAppMaster")));
    List<ProcessHandle> started = job.descendants().toList();
    job.destroy();
    job.waitFor();
    Shell.await(() -> started.stream().allMatch(p -> p.info().command().isEmpty()));
    assertThat(shell.temporary).isEmptyDirectory();
  }
}
