package dev.wordmill.harness.bench;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.options.PropertyNames;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.results.Variant;
import dev.wordmill.text.ByteSize;
import dev.wordmill.tokenizers.WordRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry under a suite's {@code jobs}: every combination of these values is a variant. */
record JobMatrix(
    List<String> datasets,
    List<String> sizes,
    List<String> programs,
    List<String> tokenizers,
    List<String> combiners,
    List<String> shuffles,
    List<Boolean> chunkCache,
    List<Integer> slots,
    List<Integer> reducers,
    Map<String, List<String>> properties) {

  /** In a suite, this word means the default tokenizer or shuffle. */
  private static final String DEFAULT = "default";

  private static final Pattern KEY =
      Pattern.compile("(mapreduce|io|dfs|yarn|wordmill)(\\.[\\w-]+)+");
  private static final Pattern VALUE =
      Pattern.compile("(?i)true|false|-?\\d+(\\.\\d+)?([kmgt]i?b?|m?s)?");

  /** Under these keys, even a number is a host, a folder or a secret. */
  private static final Pattern PRIVATE_KEY =
      Pattern.compile("(?i)host|address|dirs?$|secret|password");

  JobMatrix {
    datasets = or(datasets, Suite.OWN_DATA);
    sizes = or(sizes, "10MB");
    programs = or(programs, Variant.WORDMILL);
    tokenizers =
        or(tokenizers, DEFAULT).stream()
            .map(name -> name.equals(DEFAULT) ? WordRules.DEFAULT_TOKENIZER : name)
            .distinct()
            .toList();
    combiners =
        or(combiners, CombinerMode.IN_MAPPER.toString()).stream()
            .map(mode -> CombinerMode.parse(mode).toString())
            .toList();
    shuffles = or(shuffles, DEFAULT).stream().map(mode -> mode.toLowerCase(Locale.ROOT)).toList();
    if (!List.of(DEFAULT, Variant.HADOOP, Variant.DIRECT).containsAll(shuffles)) {
      throw new IllegalArgumentException("a shuffle is hadoop, direct or default");
    }
    chunkCache = or(chunkCache, true);
    slots = or(slots, 0);
    reducers = or(reducers, 1);
    properties = new TreeMap<>(requireNonNullElse(properties, Map.of()));
    programs.stream().filter(program -> !program.equals(Variant.WORDMILL)).forEach(Baseline::named);
    if (sizes.stream().anyMatch(size -> ByteSize.parse(size) < 1)
        || Collections.min(slots) < 0
        || Collections.min(reducers) < 1) {
      throw new IllegalArgumentException("sizes, slots and reducers must be above 0");
    }
    properties.forEach(
        (key, values) -> {
          PropertyNames.check(key);
          if (PropertyNames.isOption(key) || key.equals(WordmillProperty.CHUNK_CACHE.key())) {
            throw new IllegalArgumentException(
                "the property " + key + " is for the job jar; use the suite's field or the option");
          }
          if (values == null
              || values.isEmpty()
              || !values.stream().allMatch(value -> value != null && isPublic(key, value))) {
            throw new IllegalArgumentException(
                "the property "
                    + key
                    + " must be a job's setting with numbers, sizes or booleans; give what may be private with -D");
          }
        });
  }

  /**
   * Whether a property is safe to publish. Others rerun a published suite, so a property must not
   * reveal a secret, point their machine at a host or a folder, or make it run code.
   */
  static boolean isPublic(String key, String value) {
    return KEY.matcher(key).matches()
        && !PRIVATE_KEY.matcher(key).find()
        && VALUE.matcher(value).matches();
  }

  private static <T> List<T> or(@Nullable List<T> given, T standard) {
    if (given != null && given.stream().anyMatch(Objects::isNull)) {
      throw new IllegalArgumentException("a list has an empty value");
    }
    return given == null || given.isEmpty() ? List.of(standard) : given;
  }

  /** This entry with other tokenizers and slots. An empty list means the default. */
  JobMatrix with(List<String> tokenizers, List<Integer> slots) {
    return new JobMatrix(
        datasets,
        sizes,
        programs,
        tokenizers,
        combiners,
        shuffles,
        chunkCache,
        slots,
        reducers,
        properties);
  }

  /**
   * By default {@code in-mapper} also gets the chunk cache and the direct shuffle, so a comparison
   * with another combiner would change three things. These are the rows that change one at a time.
   */
  Optional<JobMatrix> controls() {
    if (!programs.contains(Variant.WORDMILL)
        || !combiners.contains(Variant.IN_MAPPER)
        || combiners.stream().allMatch(Variant.IN_MAPPER::equals)) {
      return Optional.empty();
    }
    return Optional.of(
        new JobMatrix(
            datasets,
            sizes,
            List.of(Variant.WORDMILL),
            tokenizers,
            List.of(Variant.IN_MAPPER),
            List.of(Variant.HADOOP),
            List.of(false, true),
            slots,
            reducers,
            properties));
  }

  /** An upper bound on its variants, as a double so that the product cannot overflow. */
  double size() {
    return Stream.concat(
            Stream.of(
                datasets,
                sizes,
                programs,
                tokenizers,
                combiners,
                shuffles,
                chunkCache,
                slots,
                reducers),
            properties.values().stream())
        .mapToDouble(List::size)
        .reduce(1, (a, b) -> a * b);
  }

  /** See {@link Suite#variants}. */
  List<Variant> variants(long ownBytes, Target target) {
    if (ownBytes != Suite.GENERATED) {
      return variantsOn(Suite.OWN_DATA, ownBytes, target);
    }
    List<Variant> variants = new ArrayList<>();
    for (String dataset : datasets) {
      sizes.forEach(size -> variants.addAll(variantsOn(dataset, ByteSize.parse(size), target)));
    }
    return variants;
  }

  private List<Variant> variantsOn(String dataset, long bytes, Target target) {
    List<Variant> variants = new ArrayList<>();
    for (String program : programs) {
      if (program.equals(Variant.WORDMILL)) {
        addWordmillVariants(dataset, bytes, target, variants);
      } else {
        variants.add(Baseline.named(program).variant(dataset, bytes));
      }
    }
    return variants;
  }

  private void addWordmillVariants(
      String dataset, long bytes, Target target, List<Variant> variants) {
    for (Map<String, String> settings : propertyCombinations()) {
      for (String tokenizer : tokenizers) {
        for (int slotCount : slots) {
          for (int reducerCount : reducers) {
            Variant base =
                new Variant(
                    Variant.WORDMILL,
                    dataset,
                    bytes,
                    tokenizer,
                    "",
                    "",
                    false,
                    slotCount,
                    reducerCount,
                    settings);
            addModes(base, target, variants);
          }
        }
      }
    }
  }

  /** Adds {@code base} with each combiner, shuffle and chunk cache setting. */
  private void addModes(Variant base, Target target, List<Variant> variants) {
    for (String combiner : combiners) {
      String usual = target.defaultShuffle(CombinerMode.parse(combiner)).toString();
      boolean canCache = combiner.equals(Variant.IN_MAPPER);
      for (String shuffle : shuffles) {
        for (boolean cache : chunkCache) {
          variants.add(
              base.with(combiner, shuffle.equals(DEFAULT) ? usual : shuffle, cache && canCache));
        }
      }
    }
  }

  /** The Cartesian product of the properties' values. */
  private List<Map<String, String>> propertyCombinations() {
    List<Map<String, String>> all = List.of(Map.of());
    for (Map.Entry<String, List<String>> property : properties.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> settings : all) {
        for (String value : property.getValue()) {
          Map<String, String> more = new TreeMap<>(settings);
          more.put(property.getKey(), value);
          longer.add(more);
        }
      }
      all = longer;
    }
    return all;
  }
}
