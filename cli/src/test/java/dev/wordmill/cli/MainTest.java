package dev.wordmill.cli;
import dev.wordmill.cli.terminal.Progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.ByteArrayOutputStream;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import java.io.SequenceInputStream;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.Enumeration;
import org.apache.log4j.Logger;
import org.apache.log4j.Level;
import org.apache.hadoop.util.ThreadUtil;
import org.junit.jupiter.params.provider.ValueSource;
import dev.wordmill.cli.terminal.Terminal;

/** A run uses only the streams that it is given, and leaves the JVM as it found it. */
class MainTest {
  private Cli cli;

  @BeforeEach
  void writeAText(@TempDir Path folder) throws IOException {
    cli = new Cli(folder);
    cli.write("a.txt", "I have a pen\nI have an apple\n");
  }

  @Test
  void hadoopsLogAndStackTracesAreShownOnlyWhileARunIsVerbose() throws IOException {
    assertThat(cli.run("count ~/a.txt --verbose").err()).contains(" INFO mapreduce.JobSubmitter: ");
    assertThat(cli.run("count missing --verbose").err()).contains("\tat dev.wordmill.cli.");
    assertThat(Logger.getRootLogger().getLevel()).isEqualTo(Level.OFF);
    assertThat(Collections.list((Enumeration<?>) Logger.getRootLogger().getAllAppenders())).hasSize(1);
    assertThat(cli.run("count ~/a.txt").err()).startsWith("8 words").hasLineCount(1);
  }

  @Test
  void aClusterFolderLeavesTheClassPathWithItsRun() throws IOException {
    cli.write("core-site.xml", "<configuration/>");
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    cli.run("count ~/a.txt --cluster ~").ok();
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
    assertThat(cli.run("count missing --cluster ~").status()).isEqualTo(1);
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
  }


  @Test
  void longWorkShowsABarOnlyOnATerminal() throws InterruptedException {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    InputStream in = InputStream.nullInputStream();
    try (Progress shown = new Progress("counting", new Terminal(in, screen, screen, true));
        Progress hidden = new Progress("counting", new Terminal(in, file, file))) {
      while (!screen.toString(UTF_8).contains("50%")) {
        hidden.accept(0.5);
        shown.accept(0.5);
        Thread.sleep(20);
      }
    }
    assertThat(screen.toString(UTF_8)).contains("counting");
    assertThat(file.size()).isZero();
  }
}
