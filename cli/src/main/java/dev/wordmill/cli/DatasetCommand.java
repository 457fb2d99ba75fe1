package dev.wordmill.cli;

import picocli.CommandLine.Command;

@Command(
    name = "dataset",
    description = "Generate reproducible text, or profile any input.",
    subcommands = {GenerateCommand.class, ProfileCommand.class})
final class DatasetCommand {}
