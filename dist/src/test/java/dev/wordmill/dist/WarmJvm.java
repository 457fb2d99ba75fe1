package dev.wordmill.dist;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A JVM that stays up and runs {@code Main.run} for shell scripts, as Nailgun does. A command then
 * takes a tenth of a second, where a new process takes one or two.
 *
 * <p>It is not the tests' own JVM, because scripts use relative paths and a JVM cannot change its
 * working folder. So each of these has one folder, which it lends to one test at a time. Its
 * install links to the real one, but has the script {@code warm-wordmill} as its launcher.
 */
final class WarmJvm {
  private static final Deque<WarmJvm> IDLE = new ConcurrentLinkedDeque<>();

  private final Path root = Files.createTempDirectory("wordmill-warm").toRealPath();
  private final Process process;

  private WarmJvm() throws IOException {
    Files.createDirectory(folder());
    install();
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx2g",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Dwordmill.home=" + bin().getParent(),
                "-Djava.io.tmpdir=" + folder().resolve(".tmp"),
                "-Djna.tmpdir=" + root,
                "-cp",
                classPath(),
                WarmMain.class.getName())
            .directory(folder().toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().put("XDG_CACHE_HOME", Shell.CACHE.toString());
    builder.environment().keySet().removeIf(name -> name.matches("WORDMILL_OPTS|HADOOP_.*"));
    process = builder.start();
    Files.writeString(root.resolve("pid"), Long.toString(process.pid()));
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
  }

  /** One that no other test is using, with an empty folder. */
  static WarmJvm borrow() throws IOException {
    WarmJvm idle = IDLE.poll();
    return idle == null ? new WarmJvm() : idle;
  }

  void giveBack() throws IOException {
    FileUtils.cleanDirectory(folder().toFile());
    if (process.isAlive()) {
      IDLE.push(this);
    }
  }

  Path folder() {
    return root.resolve("work");
  }

  Path bin() {
    return root.resolve("install/bin");
  }

  private void install() throws IOException {
    Path script = Files.createDirectories(bin()).resolve("wordmill");
    Files.copy(Path.of("src/test/resources/warm-wordmill"), script);
    Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    Files.createSymbolicLink(root.resolve("launcher"), Shell.LAUNCHER);
    for (String name : Shell.HOME.toFile().list()) {
      if (!name.equals("bin")) {
        Files.createSymbolicLink(bin().resolveSibling(name), Shell.HOME.resolve(name));
      }
    }
  }

  /** As in the launcher, the command line's jar comes first. */
  private static String classPath() {
    return Stream.concat(
            Stream.of(Shell.HOME.resolve("lib").toFile().listFiles(File::isFile))
                .sorted(Comparator.comparing(jar -> !jar.getName().startsWith("wordmill-cli-"))),
            Stream.of(new File("target/test-classes")))
        .map(File::getAbsolutePath)
        .collect(joining(File.pathSeparator));
  }

  private void stop() {
    process.destroyForcibly().onExit().join();
    FileUtils.deleteQuietly(root.toFile());
  }
}
