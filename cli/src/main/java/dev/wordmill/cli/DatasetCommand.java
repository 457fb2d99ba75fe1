package dev.wordmill.cli;

import picocli.CommandLine.Command;

@Command(name = "dataset", hidden = true)
final class DatasetCommand {}
