package dev.wordmill.chooser.verdict;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a verdict rests on. */
public enum Evidence {
  GOLD("your gold"),
  MEASURED("our measurement"),
  NONE("not measured");

  private final String label;

  Evidence(String label) {
    this.label = label;
  }

  /** Its name on a page. */
  public String label() {
    return label;
  }

  @JsonValue
  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
