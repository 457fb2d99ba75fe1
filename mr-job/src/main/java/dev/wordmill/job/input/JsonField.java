package dev.wordmill.job.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.wordmill.tokenizers.Scope;
import dev.wordmill.tokenizers.Utf8;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * A field of JSON Lines. {@code a.b} is {@code b} inside {@code a}, or a name with a dot in it. An
 * array stands for each of its elements.
 */
final class JsonField extends FieldText {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int NAMES_KEPT = 1000;
  private static final long SEARCHED_BYTES = 1 << 30;

  private final BlockCutter blocks;
  private final String field;
  private final Damage damage;
  private @Nullable Block block;
  private int lineStart;
  private long bytesRead;
  private boolean found;

  /** The other fields' names, while {@link #require} looks. */
  private @Nullable Set<String> names;

  JsonField(SliceSource.Text lines, String field, Damage damage) {
    blocks = new BlockCutter(Scope.WHOLE_LINE, damage);
    blocks.reset(lines.bytes(), lines.origin());
    this.field = field;
    this.damage = damage;
  }

  /**
   * Reads on until a record has the field. Any record or file may lack it, but if all do, its name
   * is wrong.
   */
  static void require(String field, List<InputFile> files, InputOptions options, Configuration conf)
      throws IOException {
    Set<String> seen = new LinkedHashSet<>();
    long room = SEARCHED_BYTES;
    for (InputFile file : files) {
      try (SliceSource source =
          new SliceSource(Slice.whole(file), options, conf, new Damage(true))) {
        JsonField records = source.records(field);
        if (records == null) {
          return; // A table's header is checked as it is read.
        }
        records.names = seen;
        while (!records.found
            && records.bytesRead < room
            && records.appendNext(new StringBuilder())) {
          // Reading a record is all that is needed.
        }
        if (records.found) {
          return;
        }
        room -= records.bytesRead;
      }
      if (room <= 0) {
        break;
      }
    }
    if (!seen.isEmpty()) {
      String input = files.get(0).name() + (files.size() > 1 ? " and the other files" : "");
      throw noSuchField(room > 0 ? input : "the first GiB of " + input, field, seen);
    }
  }

  @Override
  boolean appendNext(StringBuilder text) throws IOException {
    while (block == null || lineStart >= block.end()) {
      Block next = blocks.next();
      if (next == null) {
        return false;
      }
      block = next.checked(damage);
      bytesRead += block.end();
      lineStart = 0;
    }
    int start = lineStart;
    int end = Utf8.lineEnd(block.bytes(), start, block.end());
    lineStart = end + 1;
    int before = text.length();
    try (JsonParser json = JSON.createParser(block.bytes(), start, end - start)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (!token.isStructStart()) {
          throw new JsonParseException(json, "it is not an object");
        }
        visit(json, "", text);
      }
    } catch (JsonProcessingException | CharConversionException e) {
      text.setLength(before);
      String why =
          e instanceof JsonProcessingException bad ? bad.getOriginalMessage() : "not UTF-8";
      damage.report(
          Damage.Kind.BAD_RECORDS,
          block.where(start),
          "the line is not a whole JSON record (%s); write one object a line"
              .formatted(why.split(": | \\(", 2)[0]));
    }
    return true;
  }

  private void visit(JsonParser json, String path, StringBuilder text) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      found |= path.equals(field);
      while (json.nextToken() != JsonToken.END_ARRAY) {
        visit(json, path, text);
      }
    } else if (json.isExpectedStartObjectToken()) {
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        String inner = path.isEmpty() ? name : path + "." + name;
        json.nextToken();
        if (names != null || field.startsWith(inner)) {
          visit(json, inner, text);
        } else {
          json.skipChildren();
        }
      }
    } else if (path.equals(field)) {
      found = true;
      if (!json.hasToken(JsonToken.VALUE_NULL)) {
        text.append(json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
        text.append('\n');
      }
    } else if (names != null && names.size() < NAMES_KEPT) {
      names.add(path);
    }
  }
}
