package dev.wordmill.harness.bench;

import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Starts the baselines. A tuned one goes through Wordmill's launcher, and gets a class-data sharing
 * (CDS) archive that is made like Wordmill's: from the classes that it loads to count one line.
 */
final class PeerRunner {
  private final Setup setup;
  private final Duration timeout;
  private final Scratch archives;
  private final Set<Baseline> archived = EnumSet.noneOf(Baseline.class);

  PeerRunner(Setup setup, Duration timeout, Scratch archives) {
    this.setup = setup;
    this.timeout = timeout;
    this.archives = archives;
  }

  Child run(Baseline peer, List<String> inputs, Path output, Scratch scratch)
      throws IOException, InterruptedException {
    List<String> arguments = peer.arguments(setup, setup.list(inputs), output, scratch.path());
    if (!peer.tuned) {
      List<String> command = Install.own().java(peer.program.getName());
      command.add(1, "-Djava.io.tmpdir=" + scratch.path());
      command.addAll(arguments);
      return Child.run(command, timeout, scratch);
    }
    Path archive = archives.path().resolve(peer + ".jsa");
    if (archived.add(peer)) {
      makeArchive(peer, archive);
    }
    return launch(
        peer, Files.exists(archive) ? "-XX:SharedArchiveFile=" + archive : "", arguments, scratch);
  }

  private void makeArchive(Baseline peer, Path archive) throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      List<String> fields = setup.job().input().fields();
      Path line =
          Files.writeString(
              scratch.path().resolve("line.csv"),
              (fields.isEmpty() ? "" : fields.get(0) + "\n") + "Warm up 你好世界 สวัสดี.\n");
      InputFiles input = InputFiles.list(List.of(Locations.name(line)), setup.conf());
      Path classes = scratch.path().resolve("classes");
      launch(
          peer,
          "-XX:DumpLoadedClassList=" + classes,
          peer.arguments(setup, input, scratch.path().resolve("out"), scratch.path()),
          scratch);
      launch(
          peer,
          "-Xshare:dump -XX:SharedClassListFile=" + classes + " -XX:SharedArchiveFile=" + archive,
          List.of(),
          scratch);
    }
  }

  private Child launch(Baseline peer, String flags, List<String> arguments, Scratch scratch)
      throws IOException, InterruptedException {
    List<String> command = Install.own().launcher();
    command.addAll(arguments);
    String options = System.getenv().getOrDefault("WORDMILL_OPTS", "") + " " + flags;
    return Child.run(
        command,
        Map.of("WORDMILL_PEER", peer.program.getName(), "WORDMILL_OPTS", options),
        timeout,
        scratch);
  }
}
