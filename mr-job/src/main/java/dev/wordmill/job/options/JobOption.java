package dev.wordmill.job.options;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.JobSettings;
import dev.wordmill.job.ShuffleMode;
import dev.wordmill.job.SortOrder;
import dev.wordmill.text.ByteSize;
import dev.wordmill.text.Choices;
import dev.wordmill.text.UsageException;
import dev.wordmill.tokenizers.Normalization;
import dev.wordmill.tokenizers.WordRules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A setting of the job, by the name that it has as {@code --NAME} on the command line and as {@code
 * -Dwordmill.NAME} for the job jar. Each converts its part of {@link JobSettings} to and from text.
 */
public enum JobOption {
  ENCODING,
  FIELD,
  BY,
  BY_FILE,
  SEPARATOR,
  QUOTE,
  HEADER_ROW,
  LENIENT,
  TOKENIZER,
  PATTERN,
  LANG,
  LOWERCASE,
  NORMALIZE,
  STOPWORDS,
  USER_DICT,
  COMBINER,
  SHUFFLE,
  REDUCERS,
  SPLIT_SIZE,
  MIN_COUNT,
  SORT;

  /** The name that users write, such as {@code split-size}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public static Optional<JobOption> named(String key) {
    for (JobOption option : values()) {
      if (option.key().equals(key)) {
        return Optional.of(option);
      }
    }
    return Optional.empty();
  }

  /** Whether its values are words, which users give as files. */
  public boolean isWordList() {
    return this == STOPWORDS || this == USER_DICT;
  }

  /** The option's value in these settings, which is a list if it takes several. */
  @Nullable Object get(JobSettings job) {
    InputOptions input = job.input();
    WordRules words = job.words();
    return switch (this) {
      case ENCODING -> input.encoding();
      case FIELD -> input.fields();
      case BY -> input.by();
      case BY_FILE -> input.byFile();
      case SEPARATOR -> input.separator();
      case QUOTE -> input.quote();
      case HEADER_ROW -> input.headerRow();
      case LENIENT -> input.lenient();
      case TOKENIZER -> words.tokenizer();
      case PATTERN -> words.pattern();
      case LANG -> words.lang();
      case LOWERCASE -> words.lowercase();
      case NORMALIZE -> words.normalization();
      case STOPWORDS -> words.stopwords();
      case USER_DICT -> words.userWords();
      case COMBINER -> job.combiner();
      case SHUFFLE -> job.shuffle();
      case REDUCERS -> job.reducers();
      case SPLIT_SIZE -> job.splitSize();
      case MIN_COUNT -> job.minCount();
      case SORT -> job.sort();
    };
  }

  /**
   * The settings with this option set. An option that takes one value takes the first.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public JobSettings set(JobSettings job, List<String> values) {
    InputOptions input = job.input();
    WordRules words = job.words();
    String text = values.isEmpty() ? "" : values.get(0);
    return switch (this) {
      case ENCODING -> job.withInput(input.withEncoding(InputOptions.charset(text)));
      case FIELD -> job.withInput(input.withFields(values));
      case BY -> job.withInput(input.withBy(text));
      case BY_FILE -> job.withInput(input.withByFile(flag(key(), text)));
      case SEPARATOR -> job.withInput(input.withSeparator(text));
      case QUOTE -> job.withInput(input.withQuote(choice(key(), text, Quoting.values())));
      case HEADER_ROW -> job.withInput(input.withHeaderRow(number(text)));
      case LENIENT -> job.withInput(input.withLenient(flag(key(), text)));
      case TOKENIZER -> job.withWords(words.withTokenizer(text));
      case PATTERN -> job.withWords(words.withPattern(text));
      case LANG -> job.withWords(words.withLang(text));
      case LOWERCASE -> job.withWords(words.withLowercase(flag(key(), text)));
      case NORMALIZE ->
          job.withWords(words.withNormalization(choice(key(), text, Normalization.values())));
      case STOPWORDS -> job.withWords(words.withStopwords(values));
      case USER_DICT -> job.withWords(words.withUserWords(values));
      case COMBINER -> job.withCombiner(choice(key(), text, CombinerMode.values()));
      case SHUFFLE -> job.withShuffle(choice(key(), text, ShuffleMode.values()));
      case REDUCERS -> job.withReducers(number(text));
      case SPLIT_SIZE -> job.withSplitSize(ByteSize.parse(text.strip()));
      case MIN_COUNT -> job.withMinCount(number(text));
      case SORT -> job.withSort(choice(key(), text, SortOrder.values()));
    };
  }

  private int number(String text) {
    UsageException.unless(
        text.strip().matches("\\d{1,9}"), key() + " must be a number, not '" + text.strip() + "'");
    return Integer.parseInt(text.strip());
  }

  static boolean flag(String name, String text) {
    return choice(name, text, new Boolean[] {true, false});
  }

  private static <T> T choice(String name, String text, T[] choices) {
    return Choices.parse(List.of(choices), text, name + " cannot be '" + text.strip() + "'");
  }
}
