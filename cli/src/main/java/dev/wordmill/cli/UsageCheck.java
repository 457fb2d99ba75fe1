package dev.wordmill.cli;

import static java.util.Objects.requireNonNull;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Refuses options that do not go together. */
record UsageCheck(CommandSpec command) {
  boolean isGiven(String option) {
    return command.commandLine().getParseResult().hasMatchedOption(option);
  }

  void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(command.commandLine(), otherwise);
    }
  }

  /** Refuses every option of the command's mixin field of this name. */
  void refuseGroup(String mixin, String reason) {
    for (OptionSpec option : requireNonNull(command.mixins().get(mixin)).options()) {
      require(!isGiven(option.longestName()), option.longestName() + " " + reason);
    }
  }
}
