package dev.wordmill.job.jar;

import dev.wordmill.cluster.JobProperty;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Storage;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.storage.Locations;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.registry.Library;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.jar.JarFile;
import org.apache.hadoop.conf.Configuration;

/**
 * Picks the parts of {@code wordmill-job.jar} that a job needs, since every node downloads them.
 * The build fills that jar's {@code lib/} with a core jar, and a jar for each {@link Library}.
 */
public final class JobJar {
  /** The file name of the part that every job needs. */
  public static final String CORE = "wordmill-job-core.jar";

  private JobJar() {}

  /** The file name of a library's part. */
  public static String partName(Library library) {
    return "wordmill-job-" + library.name().toLowerCase(Locale.ROOT) + ".jar";
  }

  /**
   * Makes the core the job's jar, and adds the libraries that the job needs to the distributed
   * cache. A jar of the user's own, or one that is not on this machine, is sent as it is.
   *
   * @param folder a private folder that lasts until the job is submitted
   */
  public static void send(
      JobSettings settings,
      Tokenizers tokenizers,
      InputFiles input,
      Configuration conf,
      Path folder)
      throws IOException {
    String name = JobProperty.JOB_JAR.get(conf);
    Path jar = name == null ? null : Locations.local(name, new Configuration(false));
    if (jar == null || !Files.isRegularFile(jar)) {
      return;
    }
    Set<Library> needed =
        WordmillProperty.WHOLE_JAR.isOn(conf, false)
            ? EnumSet.allOf(Library.class)
            : needed(settings, tokenizers, input, conf);
    List<Path> parts = parts(needed, jar, folder);
    JobProperty.JOB_JAR.set(conf, Locations.of(parts.get(0)));
    for (Path part : parts.subList(1, parts.size())) {
      // Without a link name, Hadoop loses a jar that is already on the staging file system.
      JobProperty.JARS.add(conf, URI.create(part.toUri() + "#" + part.getFileName()));
    }
  }

  /** How many bytes of this jar a cluster is sent for a job. */
  public static long bytesFor(
      JobSettings settings,
      Tokenizers tokenizers,
      InputFiles input,
      Configuration conf,
      Path jar,
      Path folder)
      throws IOException {
    long bytes = 0;
    for (Path part : parts(needed(settings, tokenizers, input, conf), jar, folder)) {
      bytes += Files.size(part);
    }
    return bytes;
  }

  private static Set<Library> needed(
      JobSettings settings, Tokenizers tokenizers, InputFiles input, Configuration conf)
      throws IOException {
    Set<Library> needed = EnumSet.noneOf(Library.class);
    needed.addAll(Storage.libraries(input, settings.input(), conf));
    needed.addAll(Library.of(tokenizers.get(settings.words().tokenizer()), settings.words()));
    if (settings.input().by() != null) {
      needed.add(Library.ICU); // Group names are normalized with it.
    }
    return needed;
  }

  /**
   * The core and then these libraries' parts, as files; or only {@code jar}, if it is the user's.
   *
   * @param jar {@code wordmill-job.jar}, or its core after {@code hadoop jar} has unpacked it
   * @param folder where to extract the parts, if they are still packed
   */
  public static List<Path> parts(Set<Library> libraries, Path jar, Path folder) throws IOException {
    List<String> names = names(libraries);
    if (jar.endsWith(CORE)) {
      return names.stream().map(jar::resolveSibling).toList();
    }
    try (JarFile outer = new JarFile(jar.toFile())) {
      if (!holdsOnlyParts(outer)) {
        return List.of(jar);
      }
      for (String name : names) {
        Files.copy(outer.getInputStream(outer.getEntry("lib/" + name)), folder.resolve(name));
      }
      return names.stream().map(folder::resolve).toList();
    }
  }

  private static List<String> names(Set<Library> libraries) {
    List<String> names = new ArrayList<>(List.of(CORE));
    libraries.forEach(library -> names.add(partName(library)));
    return names;
  }

  /** False for a copy of the job jar that a user has added classes to. */
  private static boolean holdsOnlyParts(JarFile jar) {
    List<String> names = names(EnumSet.allOf(Library.class));
    return names.stream().allMatch(name -> jar.getEntry("lib/" + name) != null)
        && jar.stream().filter(entry -> !entry.isDirectory()).count()
            == names.size() + 1; // The manifest is the other file.
  }
}
