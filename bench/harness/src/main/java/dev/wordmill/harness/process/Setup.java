package dev.wordmill.harness.process;

import dev.wordmill.cluster.Cluster;
import dev.wordmill.datasets.sample.Fingerprint;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.options.JobOptions;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.Tokenizers;
import dev.wordmill.tokenizers.WordRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/**
 * The user's options, cluster and tokenizer registry, which every job of a benchmark or a
 * calibration shares.
 *
 * @param job the input and word options
 * @param tokenizers those that the user named, with their arguments
 * @param files the plug-ins and the files of the word lists, by their option
 */
public record Setup(
    JobSettings job,
    List<String> tokenizers,
    Map<String, List<Path>> files,
    Cluster cluster,
    Tokenizers registry) {
  public static final String PLUGINS = "--plugin";

  /** The files that the job would read of these inputs. */
  public InputFiles list(List<String> inputs) throws IOException {
    return InputFiles.list(inputs, job.input(), conf());
  }

  public Configuration conf() {
    return cluster.conf();
  }

  public Setup with(JobSettings other) {
    return new Setup(other, tokenizers, files, cluster, registry);
  }

  public List<Path> plugins() {
    return files.getOrDefault(PLUGINS, List.of());
  }

  /** The options that name no file, and so can be published. */
  public JobSettings published() {
    return published(job);
  }

  /** Only the input and word options, and none of those that a file gives. */
  public static JobSettings published(JobSettings job) {
    WordRules words =
        job.words().withTokenizer("").withStopwords(List.of()).withUserWords(List.of());
    return JobSettings.of(words, List.of()).withInput(job.input());
  }

  /** The {@link #publishedName} of each tokenizer that the user named. */
  public List<String> publishedTokenizers() {
    return tokenizers.stream().map(this::publishedName).distinct().toList();
  }

  /** A tokenizer's name as results store it: if it reads a file, only that file's name is kept. */
  public String publishedName(String tokenizer) {
    WordRules rules = registry.select(job.words(), tokenizer);
    List<Path> read = registry.files(rules);
    return read.isEmpty()
        ? rules.tokenizer()
        : rules.tokenizerName() + ":" + read.get(0).getFileName();
  }

  /**
   * The job with a tokenizer of a suite. A suite may be someone else's, so its tokenizer reads only
   * files that the user has named.
   */
  public JobSettings forTokenizer(String name) {

    List<String> given =
        tokenizers.stream()
            .filter(own -> own.equals(name) || publishedName(own).equals(name))
            .distinct()
            .toList();
    UsageException.unless(
        given.size() < 2, "two tokenizers are called " + name + "; rename one's file");
    WordRules rules = registry.select(job.words(), given.isEmpty() ? name : given.get(0));
    UsageException.unless(
        !given.isEmpty() || !registry.readsFiles(rules),
        name + " is not built in, or reads a file; name it with -t");
    return job.withWords(rules);
  }

  /** The options of a {@code count} with these settings, except its tokenizer and its cluster. */
  public List<String> arguments(JobSettings settings) {
    List<String> arguments = JobOptions.arguments(settings);
    files.forEach((option, paths) -> paths.forEach(path -> arguments.add(option + "=" + path)));
    return arguments;
  }

  /** The SHA-256 of each of the files, the tokenizers' too. */
  public Map<String, List<String>> fileDigests() throws IOException {
    Map<String, List<Path>> all = new TreeMap<>(files);
    all.put(
        "--tokenizer",
        tokenizers.stream()
            .flatMap(name -> registry.files(job.words().withTokenizer(name)).stream())
            .toList());
    Map<String, List<String>> digests = new TreeMap<>();
    for (Map.Entry<String, List<Path>> option : all.entrySet()) {
      for (Path file : option.getValue()) {
        String sha256 =
            Fingerprint.of(InputFiles.list(List.of(Locations.name(file)), conf()), conf()).sha256();
        digests.computeIfAbsent(option.getKey(), key -> new ArrayList<>()).add(sha256);
      }
    }
    return digests;
  }

  /** A new folder that the cluster's tasks can read. It is deleted when the scratch is closed. */
  public String dataFolder(Scratch scratch) throws IOException {
    return cluster.workspace(null, scratch).resolve("data").toString();
  }
}
