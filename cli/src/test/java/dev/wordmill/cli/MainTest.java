package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.terminal.Progress;
import dev.wordmill.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    assertThat(Collections.list((Enumeration<?>) Logger.getRootLogger().getAllAppenders()))
        .hasSize(1);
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
