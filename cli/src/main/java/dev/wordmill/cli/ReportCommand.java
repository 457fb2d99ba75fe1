package dev.wordmill.cli;

import picocli.CommandLine.Command;

@Command(name = "report", hidden = true)
final class ReportCommand {}
