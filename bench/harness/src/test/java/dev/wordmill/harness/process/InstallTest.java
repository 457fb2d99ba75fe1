package dev.wordmill.harness.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.wordmill.harness.FakeInstall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstallTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"", "wordmill", "cli/target/wordmill", "cli/target/wordmill/bin/wordmill"})
  void aCheckoutAnArchiveAndTheirLaunchersAllLeadToTheInstall(String given) throws IOException {
    Path home = FakeInstall.in(folder.resolve("cli/target/wordmill")).home();
    Files.createFile(folder.resolve("wordmill"));

    assertThat(Install.at(folder.resolve(given)).home()).isEqualTo(home.toRealPath());
  }

  @Test
  void aCheckoutThatWasNotBuiltIsRefused() {
    assertThatThrownBy(() -> Install.at(folder))
        .hasMessageContaining("is not an install of Wordmill");
  }

  @Test
  void buildsOfOneVersionAreToldApartByTheirJars() throws IOException {
    Map<String, String> facts = install("a", "version=9\ncommit=${git.commit.id.describe}").facts();

    assertThat(facts)
        .contains(
            entry("wordmill", "9"),
            entry("commit", "unknown"),
            entry("icu", "77.1"),
            entry("hadoop", "unknown"));
    assertThat(install("b", "version=9").facts().get("build")).isNotEqualTo(facts.get("build"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1.0", "0.1.1-SNAPSHOT"})
  void anInstallFromBeforeRelease020IsRefused(String version) throws IOException {
    Path home = install("old", "version=" + version).home();
    assertThatThrownBy(() -> Install.at(home))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith(
            home + " is Wordmill " + version + ", and --against takes 0.2.0 or later");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.2.0", "0.10.0", "1.0.0", "10.1.0"})
  void laterInstallsAreAccepted(String version) throws IOException {
    Path home = install("new", "version=" + version).home();
    assertThat(Install.at(home).facts()).containsEntry("wordmill", version);
  }

  private Install install(String name, String properties) throws IOException {
    Install install = FakeInstall.in(folder.resolve(name)).install();
    Path lib = install.home().resolve("lib");
    Files.createFile(lib.resolve("icu4j-77.1.jar"));
    try (ZipOutputStream jar =
        new ZipOutputStream(Files.newOutputStream(lib.resolve("wordmill-harness.jar")))) {
      jar.putNextEntry(new ZipEntry("dev/wordmill/harness/bench/build.properties"));
      jar.write(properties.getBytes(UTF_8));
    }
    return install;
  }
}
