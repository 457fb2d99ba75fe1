package dev.wordmill.cli;

import picocli.CommandLine.Command;

@Command(name = "choose", hidden = true)
final class ChooseCommand {}
