package dev.wordmill.input.internal.format.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells from the first text of a file whether it is JSON, and in which layout. The text starts with
 * a bracket or a brace, may stop anywhere, and may hold a bad record.
 */
final class JsonHead {
  /** An object and the quote of its first name, at the top or on the second line. */
  private static final Pattern OPENS_RECORD = Pattern.compile("(?:.*+\\R)?[\\[\\s]*+\\{\\s*+[\"']");

  private static final int NOT_JSON = -1;

  private JsonHead() {}

  /** A table's header may start with a bracket too. */
  static boolean isJson(String head) {
    return OPENS_RECORD.matcher(head).lookingAt() || depthAfter(head) != NOT_JSON;
  }

  static boolean hasARecordALine(String head) {
    List<String> lines = head.lines().limit(2).toList();
    if (!head.startsWith("{") || lines.size() == 1) {
      return head.startsWith("{");
    }
    boolean closes = lines.get(0).stripTrailing().endsWith("}");
    boolean opens = lines.get(1).startsWith("{");
    if (closes == opens) {
      return closes;
    }
    // A first line that is left open is a bad record, unless the next lines go on with it.
    return depthAfter(lines.get(0)) <= 0 || depthAfter(head) == NOT_JSON;
  }

  /** How many objects and arrays are open at the end of a text. */
  private static int depthAfter(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    // This kind of parser waits for the rest of a token that is cut off, where others fail.
    try (JsonParser json =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build()
            .createNonBlockingByteArrayParser()) {
      ((ByteArrayFeeder) json.getNonBlockingInputFeeder()).feedInput(utf8, 0, utf8.length);
      while (json.nextToken() != JsonToken.NOT_AVAILABLE) {
        // Only the depth matters.
      }
      return json.getParsingContext().getNestingDepth();
    } catch (IOException malformed) {
      return NOT_JSON;
    }
  }
}
