package dev.wordmill.cli.commands;

import dev.wordmill.cli.options.PluginOption;
import dev.wordmill.cli.terminal.Table;
import dev.wordmill.cli.terminal.Terminal;
import dev.wordmill.tokenizers.TokenizerProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "tokenizers", sortOptions = false, description = "List the tokenizers.")
public final class TokenizersCommand implements Runnable {
  @Mixin PluginOption plugins;

  private final Terminal terminal;

  TokenizersCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Table table = new Table("tokenizer", "words");
    for (TokenizerProvider provider : plugins.registry().all()) {
      table.row(
          provider.name() + (provider.argument() == null ? "" : ":" + provider.argument()),
          provider.description());
    }
    terminal.out().print(table);
  }
}
