package dev.wordmill.harness;

import dev.wordmill.harness.process.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** An install whose launcher counts nothing. It logs each call, and gives set counts and times. */
public record FakeInstall(Path home) {
  private static final String STATS =
      """
      {"slots": 2, "mapSeconds": 3, "shuffleBytes": 40, "peakMemoryBytes": 500, "fromALaterRelease": 1,
       "settings": {"io.file.buffer.size": "7"}, "counters": {"TOKENS": 3}}
      """;

  private static final String LAUNCHER =
      """
      #!/bin/sh
      home=${0%/bin/*} counts='a\\t2\\nb\\t1\\n' out=
      echo "$WORDMILL_PEER $*" >>"$home/calls"
      . "$home/quirk"
      for word; do
        case $word in
          --stats=*) cp "$home/stats.json" "${word#*=}" ;;
          --output=*) out=${word#*=} ;;
        esac
        [ -z "$WORDMILL_PEER" ] || out=$word
      done
      out=${out#file:}
      [ -z "$out" ] || { mkdir "$out" && printf "$counts" >"$out/part-r-00000"; }
      """;

  public static FakeInstall in(Path home) throws IOException {
    Files.createDirectories(home.resolve("lib"));
    Path launcher = Files.createDirectories(home.resolve("bin")).resolve("wordmill");
    Files.setPosixFilePermissions(
        Files.writeString(launcher, LAUNCHER), PosixFilePermissions.fromString("rwx------"));
    Files.writeString(home.resolve("stats.json"), STATS);
    Files.writeString(home.resolve("calls"), "");
    Files.writeString(home.resolve("quirk"), "");
    return new FakeInstall(home);
  }

  /**
   * Has it run a piece of shell script first, if its arguments have this text. That may exit, or
   * set {@code counts}.
   */
  public void when(String text, String script) throws IOException {
    Files.writeString(
        home.resolve("quirk"),
        "case \"$WORDMILL_PEER $*\" in *'%s'*) %s ;; esac".formatted(text, script));
  }

  /** Has its jobs report this as their only setting. */
  public void reportSetting(String key, String value) throws IOException {
    Files.writeString(
        home.resolve("stats.json"),
        STATS.replace("io.file.buffer.size", key).replace("\"7\"", '"' + value + '"'));
  }

  /** The arguments of each call so far, after the peer's class if it was for one. */
  public List<String> calls() throws IOException {
    return Files.readAllLines(home.resolve("calls"));
  }

  public Install install() {
    return new Install(home);
  }
}
