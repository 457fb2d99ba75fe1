package dev.wordmill.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Comparator.comparing;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/**
 * Turns an install into the release archive. It changes the install in place, so that the tests run
 * on what is released.
 */
record Pack(Path home, Path sources, Instant time) {
  /** An entry this large stays compressed in its jar, since gzip would do no better. */
  private static final int LARGE = 256 * 1024;

  private static final Pattern NOTICE =
      Pattern.compile("(?i)(.*/)?[^/]*(licen[cs]e|notice|AL2\\.0)[^/]*");
  private static final Pattern HADOOP_CLASS = Pattern.compile("org[/.]apache[/.]hadoop[\\w/.$]+");

  /** What the mini cluster starts, of the classes in Hadoop's test jars. */
  private static final List<String> CLUSTERS =
      List.of(
          "org/apache/hadoop/hdfs/MiniDFSCluster.class",
          "org/apache/hadoop/mapreduce/v2/MiniMRYarnCluster.class");

  /** Takes the install, the folder src/main, the time of every file, and the archive. */
  public static void main(String[] args) throws IOException {
    Pack pack = new Pack(Path.of(args[0]), Path.of(args[1]), Instant.parse(args[2]));
    List<Path> jars = pack.linkCopies();
    for (Path jar : jars) {
      pack.writeLicences(jar);
    }
    Set<String> unreached = unreachedTests(jars);
    jars.parallelStream()
        .filter(jar -> !jar.getFileName().toString().startsWith("wordmill-"))
        .forEach(jar -> pack.repack(jar, unreached));
    pack.tar(Path.of(args[3]));
  }

  /** Rewrites a library's jar without the entries that Wordmill does not use. */
  private void repack(Path jar, Set<String> unreached) {
    try {
      Predicate<String> unused = unreached::contains;
      for (String[] row : rows("assembly/unused.txt", jar)) {
        unused = unused.or(Pattern.compile(row[1]).asMatchPredicate());
      }
      store(jar, read(jar, unused.negate()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes a link of each jar that the mini cluster shares with Wordmill, and returns the rest. */
  private List<Path> linkCopies() throws IOException {
    List<Path> jars = new ArrayList<>(jarsIn("lib"));
    for (Path jar : jarsIn("lib/mini-cluster")) {
      Path same = null;
      for (Path other : jars) {
        if (Files.size(other) == Files.size(jar) && Files.mismatch(other, jar) < 0) {
          same = other;
        }
      }
      if (same == null) {
        jars.add(jar);
      } else {
        Files.delete(jar);
        Files.createSymbolicLink(jar, home.resolve("lib/mini-cluster").relativize(same));
      }
    }
    return jars;
  }

  private List<Path> jarsIn(String folder) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  /** The classes of Hadoop's test jars that the mini cluster does not reach, even by reflection. */
  private static Set<String> unreachedTests(List<Path> jars) throws IOException {
    Map<String, byte[]> tests = new HashMap<>();
    for (Path jar : jars) {
      if (jar.toString().endsWith("-tests.jar")) {
        tests.putAll(read(jar, name -> true));
      }
    }
    Set<String> unreached = new HashSet<>(tests.keySet());
    unreached.removeIf(name -> !name.endsWith(".class"));
    Deque<String> named = new ArrayDeque<>(CLUSTERS);
    while (!named.isEmpty()) {
      String name = named.pop();
      if (unreached.remove(name)) {
        HADOOP_CLASS
            .matcher(new String(tests.get(name), ISO_8859_1))
            .results()
            .forEach(found -> named.add(found.group().replace('.', '/') + ".class"));
      }
    }
    return unreached;
  }

  /** A jar's entries: the manifest, and then by name, so that similar classes compress together. */
  private static Map<String, byte[]> read(Path jar, Predicate<String> wanted) throws IOException {
    Map<String, byte[]> entries =
        new TreeMap<>(comparing(name -> name.equals(JarFile.MANIFEST_NAME) ? "" : name));
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (wanted.test(entry.getName())) {
          entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
        }
      }
    }
    return entries;
  }

  private static String library(Path jar) {
    return jar.getFileName().toString().replaceFirst("-\\d.*", "");
  }

  /** The rows of a table whose first column matches a jar's library. */
  private List<String[]> rows(String table, Path jar) throws IOException {
    return Files.readAllLines(sources.resolve(table)).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" {2,}"))
        .filter(row -> library(jar).matches(row[0]))
        .toList();
  }

  /** Gives a library the texts that its jar carries, and those that libraries.txt names for it. */
  private void writeLicences(Path jar) throws IOException {
    Path folder = home.resolve("licenses").resolve(library(jar));
    Predicate<String> isNotice = name -> !name.endsWith(".class") && NOTICE.matcher(name).matches();
    for (Map.Entry<String, byte[]> notice : read(jar, isNotice).entrySet()) {
      Path file = folder.resolve(notice.getKey());
      Files.createDirectories(file.getParent());
      Files.write(file, notice.getValue());
    }
    Map<String, String> holders = new HashMap<>();
    for (String[] row : rows("licenses/libraries.txt", jar)) {
      holders.merge(row[1] + ".txt", row.length > 2 ? row[2] + "\n\n" : "", String::concat);
    }
    for (String text : holders.keySet()) {
      Files.writeString(
          Files.createDirectories(folder).resolve(text),
          holders.get(text) + Files.readString(sources.resolve("licenses").resolve(text)));
    }
  }

  /** Leaves small entries uncompressed: gzip packs them together better than a jar does singly. */
  private void store(Path jar, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(create(jar))) {
      for (String name : entries.keySet()) {
        byte[] bytes = entries.get(name);
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.ofInstant(time, ZoneOffset.UTC));
        if (bytes.length < LARGE) {
          CRC32 checksum = new CRC32();
          checksum.update(bytes);
          entry.setMethod(ZipEntry.STORED);
          entry.setSize(bytes.length);
          entry.setCrc(checksum.getValue());
        }
        out.putNextEntry(entry);
        out.write(bytes);
      }
    }
  }

  private void tar(Path archive) throws IOException {
    String top = archive.getFileName().toString().replace(".tar.gz", "/");
    Predicate<Path> released =
        file -> !Files.isDirectory(file) && !file.startsWith(home.resolve("lib/peers"));
    try (Stream<Path> files = Files.walk(home);
        TarArchiveOutputStream out = new TarArchiveOutputStream(gzip(archive), "UTF-8")) {
      out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Path file : files.filter(released).sorted().toList()) {
        boolean link = Files.isSymbolicLink(file);
        TarArchiveEntry entry =
            new TarArchiveEntry(
                top + home.relativize(file),
                link ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL);
        entry.setModTime(FileTime.from(time));
        entry.setMode(file.startsWith(home.resolve("bin")) ? 0755 : 0644);
        entry.setLinkName(link ? Files.readSymbolicLink(file).toString() : "");
        entry.setSize(link ? 0 : Files.size(file));
        out.putArchiveEntry(entry);
        if (!link) {
          Files.copy(file, out);
        }
        out.closeArchiveEntry();
      }
    }
  }

  private static OutputStream gzip(Path file) throws IOException {
    return new BufferedOutputStream(new GZIPOutputStream(create(file), LARGE), LARGE);
  }

  private static OutputStream create(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file), LARGE);
  }
}
