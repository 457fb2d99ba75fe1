package dev.wordmill.input.split;

import dev.wordmill.storage.Property;

/** Hadoop's properties that limit input splits. */
public final class SplitProperty {
  public static final Property SPLIT_MIN =
      new Property("mapreduce.input.fileinputformat.split.minsize");
  public static final Property SPLIT_MAX =
      new Property("mapreduce.input.fileinputformat.split.maxsize");
  static final Property SPLIT_INDEX_BYTES = new Property("mapreduce.job.split.metainfo.maxsize");
  static final Property MOST_MAPS = new Property("mapreduce.job.max.map");

  private SplitProperty() {}
}
