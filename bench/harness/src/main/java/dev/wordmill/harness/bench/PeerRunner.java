package dev.wordmill.harness.bench;

import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.process.Install;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Starts the baselines and users' jars. A tuned one goes through Wordmill's launcher, and gets a
 * class-data sharing (CDS) archive that is made like Wordmill's: from the classes that it loads to
 * count one line.
 */
final class PeerRunner {
  /** A main class, and what it needs on the class path beside Wordmill's own jars. */
  record Program(String name, String mainClass, String classPath) {}

  /** Makes a program's arguments. */
  interface Arguments {
    List<String> of(List<String> inputs, Path output, Path scratch) throws IOException;
  }

  private final Setup setup;
  private final Duration timeout;
  private final Scratch archives;
  private final Set<String> archived = new HashSet<>();

  PeerRunner(Setup setup, Duration timeout, Scratch archives) {
    this.setup = setup;
    this.timeout = timeout;
    this.archives = archives;
  }

  Child run(
      Baseline peer,
      List<String> inputs,
      Path output,
      Map<String, String> variables,
      Scratch scratch)
      throws IOException, InterruptedException {
    Arguments arguments = (in, out, work) -> peer.arguments(setup, setup.list(in), out, work);
    if (peer.tuned) {
      return runTuned(
          new Program(peer.toString(), peer.program.getName(), ""),
          arguments,
          inputs,
          output,
          variables,
          scratch);
    }
    List<String> command = Install.own().java(peer.program.getName());
    command.add(1, "-Djava.io.tmpdir=" + scratch.path());
    command.addAll(arguments.of(inputs, output, scratch.path()));
    return Child.run(command, variables, timeout, scratch);
  }

  Child runTuned(
      Program program,
      Arguments arguments,
      List<String> inputs,
      Path output,
      Map<String, String> variables,
      Scratch scratch)
      throws IOException, InterruptedException {
    Path archive = archives.path().resolve(program.name + ".jsa");
    if (archived.add(program.name)) {
      makeArchive(program, arguments, archive);
    }
    return launch(
        program,
        Files.exists(archive) ? "-XX:SharedArchiveFile=" + archive : "",
        arguments.of(inputs, output, scratch.path()),
        variables,
        scratch);
  }

  private void makeArchive(Program program, Arguments arguments, Path archive)
      throws IOException, InterruptedException {
    try (Scratch scratch = Scratch.create()) {
      List<String> fields = setup.job().input().fields();
      Path line =
          Files.writeString(
              scratch.path().resolve("line.csv"),
              (fields.isEmpty() ? "" : fields.get(0) + "\n") + "Warm up 你好世界 สวัสดี.\n");
      Path classes = scratch.path().resolve("classes");
      launch(
          program,
          "-XX:DumpLoadedClassList=" + classes,
          arguments.of(
              List.of(Locations.name(line)), scratch.path().resolve("out"), scratch.path()),
          Map.of(),
          scratch);
      launch(
          program,
          "-Xshare:dump -XX:SharedClassListFile=" + classes + " -XX:SharedArchiveFile=" + archive,
          List.of(),
          Map.of(),
          scratch);
    }
  }

  private Child launch(
      Program program,
      String flags,
      List<String> arguments,
      Map<String, String> variables,
      Scratch scratch)
      throws IOException, InterruptedException {
    List<String> command = Install.own().launcher();
    command.addAll(arguments);
    String options = System.getenv().getOrDefault("WORDMILL_OPTS", "") + " " + flags;
    Map<String, String> all = new HashMap<>(variables);
    all.put("WORDMILL_PEER", program.mainClass);
    all.put("WORDMILL_PEER_PATH", program.classPath);
    all.put("WORDMILL_OPTS", options);
    return Child.run(command, all, timeout, scratch);
  }
}
