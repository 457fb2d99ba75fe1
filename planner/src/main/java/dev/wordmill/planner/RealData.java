package dev.wordmill.planner;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.harness.process.Setup;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.planner.calibrate.Calibration;
import dev.wordmill.planner.calibrate.StoredData;
import dev.wordmill.planner.model.Profile;
import dev.wordmill.planner.model.Store;
import dev.wordmill.planner.model.Workload;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The data that a plan is for, given by {@code --size} or listed by {@code --input}.
 *
 * @param files the number of files, or 0 if that is not known
 * @param listed null for {@code --size}
 */
public record RealData(long size, int files, @Nullable StoredData listed) {
  public static RealData ofSize(long size, int files) {
    return new RealData(size, files, null);
  }

  public static RealData of(InputFiles input, Setup setup) throws IOException {
    StoredData data = StoredData.of(input, setup.job().input(), setup.conf());
    if (data.bytes() == 0) {
      throw new IOException("--input is empty; name the real data, or give --size");
    }
    return new RealData(data.bytes(), input.files().size(), data);
  }

  /** Calibrates on a sample. It must be splittable if and only if the data is. */
  public Profile calibrate(
      InputFiles sample, Setup setup, Consumer<String> notes, DoubleConsumer progress)
      throws IOException, InterruptedException {
    checkLikeSample(
        StoredData.of(sample, setup.job().input(), setup.conf()).unsplittableBytes() > 0);
    return Calibration.of(sample, Calibration.SAMPLE_BYTES, setup, notes, progress);
  }

  private void checkLikeSample(boolean sampleIsUnsplittable) throws IOException {
    if (listed == null) {
      return;
    }
    InputFile whole = listed.largestUnsplittable();
    if (whole != null && !sampleIsUnsplittable) {
      throw new IOException(
          whole.name() + " cannot be split, but the sample can; leave it out, or calibrate on it");
    }
    if (whole == null && sampleIsUnsplittable) {
      throw new IOException(
          "--input can be split, but the sample cannot; calibrate on one of its files");
    }
  }

  /** This data as the model's input. {@code store} overrides where it was found. */
  public Workload workload(Profile profile, @Nullable Store store) throws IOException {
    double usual = profile.text().fileBytes();
    checkLikeSample(usual > 0);
    double file;
    if (listed != null) {
      file = (double) listed.unsplittableBytes();
    } else {
      file = usual > 0 && files > 0 ? (double) size / files : Math.min((double) size, usual);
    }
    return new Workload(
        (double) size,
        file,
        requireNonNullElse(store, listed == null ? Store.HDFS : listed.store()),
        files);
  }
}
