package dev.wordmill.input.internal.format.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.read.Damage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fields of JSON objects, which stand alone or in arrays. Nothing but the fields is held. */
final class JsonRecords implements RecordFormat.RecordSource {
  private static final int MOST_TOKENS = 1 << 10;

  private final LineFeed feed;
  private final boolean recordsAreLines;
  private final DamageLog damage;
  private final @Nullable FieldSearch search;
  private final JsonPath root;

  /** The innermost object or array that is open in the current record; null between records. */
  private @Nullable Nesting open;

  private long opened;

  /** The {@link Nesting#number} of the last array element that was a record. */
  private long lastElement;

  private ByteParser json;
  private JsonPath place;
  private int outerArrays;
  private long searched;

  // Where the last record started.
  private Origin origin;
  private int index;
  private long line = -1;
  private int indent = -1;

  JsonRecords(Format.Source source, boolean recordsAreLines, @Nullable FieldSearch search)
      throws IOException {
    this.recordsAreLines = recordsAreLines;
    this.search = search;
    damage = source.damage();
    feed = new LineFeed(source.text(), damage);
    origin = feed.origin();
    json = ByteParser.of(feed, 0);
    source.closing(() -> json.close());
    root = new JsonPath(search == null ? wantedNames(source.options()) : List.of());
    place = root;
  }

  private List<WantedName> wantedNames(InputOptions options) {
    return Stream.concat(options.fields().stream(), Stream.ofNullable(options.by()))
        .distinct()
        .map(
            name ->
                new WantedName(
                    name,
                    options.fields().contains(name),
                    name.equals(options.by()),
                    damage,
                    this::where))
        .toList();
  }

  @Override
  public String where() {
    return origin.at(index);
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    if (search != null) {
      search.read(feed.position() - searched);
      searched = feed.position();
    }
    try {
      for (int i = 0; i < MOST_TOKENS; i++) {
        JsonToken token = json.nextToken();
        if (token == null) {
          return false;
        } else if (open == null) {
          betweenRecords(token);
        } else if (inRecord(token, open, batch)) {
          break;
        }
      }
      return true;
    } catch (JsonProcessingException e) {
      batch.dropRecord();
      return recover(e);
    }
  }

  private void betweenRecords(JsonToken token) throws JsonParseException {
    switch (token) {
      case START_ARRAY -> outerArrays++;
      case END_ARRAY -> outerArrays--;
      case START_OBJECT -> {
        open = new Nesting(root, false, ++opened, null);
        origin = feed.origin();
        index = feed.start() + json.index();
        line = feed.position();
        indent = !recordsAreLines && feed.objectIndent() == json.index() ? json.index() : -1;
      }
      default -> throw new JsonParseException(json, "it is not an object");
    }
    feed.stopsAtLineEnd = recordsAreLines && (outerArrays > 0 || open != null);
  }

  /** Takes a token, and says whether it ended a record or made the batch large. */
  private boolean inRecord(JsonToken token, Nesting in, RecordBatch batch) throws IOException {
    switch (token) {
      case FIELD_NAME -> place = in.place().child(json.currentName());
      case START_OBJECT, START_ARRAY -> {
        if (token == JsonToken.START_OBJECT && place.isField()) {
          batch.skipValue();
        }
        if (search != null && token == JsonToken.START_ARRAY) {
          search.sawField(place.name);
        }
        open = new Nesting(place, token == JsonToken.START_ARRAY, ++opened, in);
      }
      case END_OBJECT, END_ARRAY -> {
        if (token == JsonToken.END_OBJECT) {
          endObject(in, batch);
        }
        open = in.outer();
        if (open == null) {
          feed.stopsAtLineEnd = recordsAreLines && outerArrays > 0;
          return true;
        }
        place = open.place();
      }
      default -> {
        value(token, in, batch);
        return batch.isLarge();
      }
    }
    return false;
  }

  /** The records are the deepest elements that are around the group and all the fields. */
  private void endObject(Nesting object, RecordBatch batch) throws IOException {
    Nesting outer = object.outer();
    if (outer == null) {
      batch.endRow();
    } else if (outer.isArray() && object.place().holdsRecords && lastElement < object.number()) {
      batch.endElement();
      lastElement = object.number();
    }
  }

  private void value(JsonToken token, Nesting in, RecordBatch batch) throws IOException {
    WantedName name = place.wanted;
    if (search != null) {
      search.sawField(place.name);
    } else if (token == JsonToken.VALUE_NUMBER_FLOAT && json.isNaN()) {
      if (place.isField()) {
        batch.skipValue(); // pandas writes NaN for a missing text.
      }
    } else if (token != JsonToken.VALUE_NULL && name != null) {
      name.saw(in, opened);
      if (name.isGroup) {
        batch.group(json.getText());
      }
      if (name.isField && token == JsonToken.VALUE_STRING) {
        json.copyString(batch);
      } else if (name.isField) {
        batch.remark(Damage.Kind.SCALARS);
        batch.add(json.getText());
      }
    }
  }

  /** Reports a bad record and moves to the next, if the layout shows where that is. */
  private boolean recover(JsonProcessingException e) throws IOException {
    String why =
        e instanceof StreamConstraintsException
            ? "it is nested over 1,000 deep, or has an endless name or number"
            : e.getOriginalMessage()
                .replaceFirst(" \\(('.') \\(code [^)]*\\)\\)", " $1")
                .split(": | \\(", 2)[0];
    boolean recovers = recordsAreLines || indent >= 0;
    int inPiece = recordsAreLines ? 0 : Math.max(0, json.index());
    String at = recovers && open != null ? where() : feed.origin().at(feed.start() + inPiece);
    damage.report(
        recovers ? Damage.Kind.BAD_RECORDS : Damage.Kind.DAMAGED_FILES,
        recovers ? at : at + " to the end",
        "this is not a whole JSON record (%s); %s"
            .formatted(
                why,
                recordsAreLines ? "correct it, and keep each record on one line" : "correct it"));
    feed.stopsAtLineEnd = false;
    if (recordsAreLines) {
      feed.skipLine();
    } else if (!recovers || !feed.skipToObject(indent, line)) {
      return false;
    }
    json.close();
    json = ByteParser.of(feed, recordsAreLines ? 0 : outerArrays);
    outerArrays = 0;
    open = null;
    return true;
  }
}
