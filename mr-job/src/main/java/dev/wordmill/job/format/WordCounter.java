package dev.wordmill.job.format;

/** What the job counts beside Hadoop's own counters. */
public enum WordCounter {
  /** The input as stored. */
  STORED_BYTES,
  /** Of those, the ones in files that cannot be split. Stored histories have it by this name. */
  UNCUT_BYTES,
  /** Of the bytes that the mappers read from HDFS, those that were on their own node. */
  BYTES_READ_ON_NODE,
  /** UTF-8 bytes that the mappers saw. */
  TEXT_BYTES,
  /** Of those, an estimate of the ones in unspaced scripts, if the tokenizer cannot cut them. */
  UNSPACED_BYTES,
  /** Words found. */
  TOKENS,
  /** Distinct words that were not written, as their count is under the minimum. */
  RARE_WORDS,
  /** Times that an in-mapper table was emptied, the last one of each task included. */
  TABLE_FLUSHES,
  /** Time in the mappers, without Hadoop's last sort and spill. */
  MAPPER_MILLIS,
  /** Time in the reducers, without the shuffle. */
  REDUCER_MILLIS
}
