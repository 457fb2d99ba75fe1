package dev.wordmill.cli;

import dev.wordmill.tokenizers.TokenizerProvider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "tokenizers", sortOptions = false, description = "List the tokenizers.")
final class TokenizersCommand implements Runnable {
  @Mixin PluginOption plugins;

  @Override
  public void run() {
    Table table = new Table("tokenizer", "words");
    for (TokenizerProvider provider : plugins.registry().all()) {
      table.row(provider.name(), provider.description());
    }
    System.out.print(table);
  }
}
