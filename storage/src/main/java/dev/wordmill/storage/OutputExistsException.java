package dev.wordmill.storage;

import dev.wordmill.text.Message;
import java.io.IOException;

/** The output folder is there already, and its user has not asked to replace it. */
final class OutputExistsException extends IOException implements Message.Source {
  private static final long serialVersionUID = 1;

  private final String name;

  OutputExistsException(String name) {
    this.name = name;
  }

  @Override
  public Message message() {
    return Message.of(
        "the output ",
        name,
        " exists already; name a new folder, or give ",
        Message.option("overwrite", true));
  }

  @Override
  public String getMessage() {
    return message().toString();
  }
}
