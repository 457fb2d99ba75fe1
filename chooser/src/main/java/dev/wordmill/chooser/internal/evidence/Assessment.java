package dev.wordmill.chooser.internal.evidence;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.wordmill.datasets.gold.Score;
import org.jspecify.annotations.Nullable;

/**
 * One tokenizer's speed, counts and accuracy on a sample.
 *
 * @param startupSeconds to make it and cut its first lines, which loads its dictionary
 * @param shuffleBytesPerMb with the in-mapper combiner, at the sample's size
 * @param longWordShare the share of the text left in words of over 48 bytes
 * @param score against all the gold text that can judge it, if there is any
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Assessment(
    String name,
    double mbPerSecond,
    double startupSeconds,
    long tokens,
    long distinctWords,
    long shuffleBytesPerMb,
    long shuffleBytesPerMbWithoutCombiner,
    double longWordShare,
    @Nullable Double f1,
    @Nullable Score score) {

  /** A copy with a score against gold text. */
  public Assessment scored(Score gold) {
    return new Assessment(
        name,
        mbPerSecond,
        startupSeconds,
        tokens,
        distinctWords,
        shuffleBytesPerMb,
        shuffleBytesPerMbWithoutCombiner,
        longWordShare,
        gold.f1(),
        gold);
  }
}
