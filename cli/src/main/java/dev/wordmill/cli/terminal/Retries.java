package dev.wordmill.cli.terminal;

import dev.wordmill.storage.Shutdown;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Passes on what Hadoop's client logs while it tries to reach a daemon, which it may do for many
 * minutes.
 */
final class Retries {
  private static final Duration QUIET = Duration.ofSeconds(30);
  private static final Pattern CONNECTING =
      Pattern.compile("Retrying connect to server: (\\S+)\\. Already.*", Pattern.DOTALL);

  private final Map<String, Instant> told = new HashMap<>();

  private final Terminal terminal;

  Retries(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Takes a message of the client's log. */
  void hear(String message) {
    Matcher connecting = CONNECTING.matcher(message);
    String line =
        connecting.matches()
            ? "cannot connect to "
                + connecting.group(1)
                + "; trying again. Is it up, and is that its address?"
            : message.contains(", while invoking ")
                ? "trying again after "
                    + message.split("; For more details|, while invoking |\\R", 2)[0]
                : message.matches("(?s)(Excluding datanode|Failed to connect to) .*")
                    ? "trying another DataNode: " + message.lines().findFirst().orElse("")
                    : null;
    Instant now = Instant.now();
    if (line != null
        && !Shutdown.isUnderWay()
        && told.getOrDefault(line, Instant.MIN).plus(QUIET).isBefore(now)) {
      told.put(line, now);
      terminal.note(line);
    }
  }
}
