package dev.wordmill.cli.terminal;

import dev.wordmill.storage.Shutdown;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Passes on what Hadoop's client logs while it tries to reach a daemon, which it may do for many
 * minutes.
 */
final class Retries {
  private static final Duration REPEAT_INTERVAL = Duration.ofSeconds(30);
  private static final Pattern CONNECTING =
      Pattern.compile("Retrying connect to server: (\\S+)\\. Already.*", Pattern.DOTALL);

  private final Map<String, Instant> lastShown = new HashMap<>();

  private final Terminal terminal;

  Retries(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Tells the user of a retry, unless the same note was shown recently. */
  void onLogMessage(String message) {
    String line = noteFor(message);
    Instant now = Instant.now();
    if (line != null
        && !Shutdown.isUnderWay()
        && lastShown.getOrDefault(line, Instant.MIN).plus(REPEAT_INTERVAL).isBefore(now)) {
      lastShown.put(line, now);
      terminal.note(line);
    }
  }

  private static @Nullable String noteFor(String message) {
    Matcher connecting = CONNECTING.matcher(message);
    if (connecting.matches()) {
      return "cannot connect to "
          + connecting.group(1)
          + "; trying again. Is it up, and is that its address?";
    } else if (message.contains(", while invoking ")) {
      return "trying again after "
          + message.split("; For more details|, while invoking |\\R", 2)[0];
    } else if (message.matches("(?s)(Excluding datanode|Failed to connect to) .*")) {
      return "trying another DataNode: " + message.lines().findFirst().orElse("");
    }
    return null;
  }
}
