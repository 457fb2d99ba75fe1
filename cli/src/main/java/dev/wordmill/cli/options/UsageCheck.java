package dev.wordmill.cli.options;

import static java.util.Objects.requireNonNull;

import dev.wordmill.text.UsageException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Refuses options that do not go together. */
public record UsageCheck(CommandSpec command) {
  public boolean isGiven(String option) {
    return command.commandLine().getParseResult().hasMatchedOption(option);
  }

  /** Refuses every option of the command's mixin field of this name. */
  public void refuseGroup(String mixin, String reason) {
    for (OptionSpec option : requireNonNull(command.mixins().get(mixin)).options()) {
      UsageException.unless(!isGiven(option.longestName()), option.longestName() + " " + reason);
    }
  }
}
