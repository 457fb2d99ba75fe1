package dev.wordmill.input.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Recognizes by name the files that lie beside data, and are not part of it. The patterns are
 * compiled on use, so that a job on one file starts sooner.
 */
final class SideFiles {
  /** What jobs and table writers keep beside their output: drafts, logs and markers. */
  private static final String BOOKKEEPING =
      "_(temporary|logs|SUCCESS|replaced|delta_log|change_data|spark_metadata|(common_)?metadata"
          + "|symlink_format_manifest|orc_acid_version|impala_insert_staging"
          + "|(started|committed)_\\d+|(task_)?tmp\\..*|_magic.*)"
          + "|\\.(hive|spark)-staging.*";

  /** Only names in capitals may have a suffix, since {@code license_plates.txt} is data. */
  private static final String DOCUMENTATION =
      "((?i:read_?me([-_.][a-z]{2}([-_][a-z]{2,4})?)?|licen[cs]e|copying|notice|citation|changelog"
          + "|datasheet|(data(set)?|model)[-_]?card)"
          + "|(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTING)([-_][\\w-]+(\\.\\d)?)?)"
          + "(?i:\\.(txt|md|markdown|rst|html|pdf|cff|bib|ya?ml))?"
          + "|(dataset[-_](infos?|dict|metadata|card)|datapackage|croissant)\\.json";

  private SideFiles() {}

  /** Whether a folder or glob passes over this name. As in Spark, {@code _day=1} is a partition. */
  static boolean isHidden(String name) {
    return name.startsWith(".")
        || (name.startsWith("_") && (name.indexOf('=') < 0 || name.matches(BOOKKEEPING)));
  }

  /**
   * The input names that lead into a job's bookkeeping, as the shell finds them for {@code out/*}.
   * There are none if no other input stands beside them.
   */
  static List<String> bookkeeping(List<String> names) {
    if (names.size() < 2) {
      return List.of();
    }
    Predicate<String> isBookkeeping = Pattern.compile(BOOKKEEPING).asMatchPredicate();
    List<String[]> paths = new ArrayList<>();
    int shared = Integer.MAX_VALUE;
    for (String name : names) {
      paths.add(name.split("/+", 0));
      int differs = Arrays.mismatch(paths.get(0), paths.get(paths.size() - 1));
      shared = differs < 0 ? shared : Math.min(shared, differs);
    }
    List<String> found = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      if (Arrays.stream(paths.get(i)).skip(shared).anyMatch(isBookkeeping)) {
        found.add(names.get(i));
      }
    }
    return found.size() < names.size() ? found : List.of();
  }

  /** Whether {@code hadoop fs -put} is still writing it. */
  static boolean isBeingCopied(InputFile file) {
    return file.id().leaf().endsWith("._COPYING_");
  }

  /** Tests whether a file's own name is that of a data set's README, licence or card. */
  static Predicate<String> documentation() {
    return Pattern.compile(DOCUMENTATION).asMatchPredicate();
  }

  /** Whether it is a page of documentation, by its extension alone. */
  static boolean isMarkup(InputFile file) {
    return file.id().leaf().endsWith(".md") || file.id().leaf().endsWith(".rst");
  }
}
