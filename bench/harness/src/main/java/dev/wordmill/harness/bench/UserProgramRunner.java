package dev.wordmill.harness.bench;

import dev.wordmill.harness.process.Child;
import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.storage.Property;
import dev.wordmill.storage.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Starts a user's own programs. They work on copies, so that they cannot harm the user's files. */
final class UserProgramRunner {
  private final Setup setup;
  private final PeerRunner peers;
  private final Duration timeout;
  private final Scratch copies;
  private final Map<List<String>, Path> inputFolders = new HashMap<>();

  UserProgramRunner(Setup setup, PeerRunner peers, Duration timeout, Scratch copies) {
    this.setup = setup;
    this.peers = peers;
    this.timeout = timeout;
    this.copies = copies;
  }

  /** A jar's JVM gets {@code variables} in its environment. */
  Child run(
      UserProgram program,
      List<String> inputs,
      Path output,
      Map<String, String> variables,
      Scratch scratch)
      throws IOException, InterruptedException {
    InputFiles files = setup.list(inputs);
    Path folder = inputFolders.get(inputs);
    if (folder == null) {
      folder = copy(files);
      inputFolders.put(inputs, folder);
    }
    if (program instanceof UserProgram.Command command) {
      return Child.run(
          List.of("sh", "-c", command.script()),
          UserProgram.Command.variables(folder, output),
          timeout,
          scratch);
    }
    UserProgram.Jar jar = (UserProgram.Jar) program;
    String classPath = copy(jar) + ":" + siteFiles(files.bytes(), scratch);
    return peers.runTuned(
        new PeerRunner.Program(jar.name(), jar.mainClass(), classPath),
        (in, out, work) -> List.of(in.get(0), out.toString()),
        List.of(folder.toString()),
        output,
        variables,
        scratch);
  }

  /** A folder of the data files alone. A number before each name keeps two apart. */
  private Path copy(InputFiles input) throws IOException {
    Path folder = Files.createTempDirectory(copies.path(), "input");
    int number = 0;
    for (InputFile file : input.files()) {
      String name = file.path().getName().replaceAll("[^\\w.-]", "_");
      try (InputStream in = file.open(0, setup.conf())) {
        Files.copy(
            in,
            folder.resolve(
                String.format(
                    Locale.ROOT,
                    "%06d-%s",
                    number++,
                    name.substring(Math.max(0, name.length() - 100)))));
      }
    }
    return folder;
  }

  /** The jar at a path that can stand in a class path. */
  private Path copy(UserProgram.Jar jar) throws IOException {
    Path copy = copies.path().resolve(jar.name() + ".jar");
    return Files.exists(copy) ? copy : Files.copy(jar.file(), copy);
  }

  /**
   * A folder with the tuned baselines' settings as site files. Options on the command line would
   * not do, since many jobs do not parse Hadoop's generic options.
   */
  private Path siteFiles(long inputBytes, Scratch scratch) throws IOException {
    Configuration site = new Configuration(false);
    Property.setAll(site, Baseline.TEXTBOOK_TUNED.properties(setup, inputBytes, scratch.path()));
    Path folder = Files.createDirectory(scratch.path().resolve("conf"));
    for (String name : List.of("core-site.xml", "mapred-site.xml")) {
      try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
        site.writeXml(out);
      }
    }
    return folder;
  }
}
