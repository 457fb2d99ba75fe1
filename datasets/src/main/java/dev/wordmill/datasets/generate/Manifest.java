package dev.wordmill.datasets.generate;

/**
 * What a generated dataset is, kept beside it under a name that the job skips.
 *
 * @param generatorVersion rises whenever a recipe would give other bytes
 * @param sha256 of the files one after another, in the order of their names
 */
public record Manifest(
    int formatVersion, int generatorVersion, Recipe recipe, long bytes, String sha256) {
  public static final String FILE_NAME = "_manifest.json";
  public static final int FORMAT_VERSION = 2;
  public static final int GENERATOR_VERSION = 1;
}
