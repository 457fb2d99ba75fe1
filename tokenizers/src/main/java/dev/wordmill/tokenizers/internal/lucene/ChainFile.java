package dev.wordmill.tokenizers.internal.lucene;

import static java.util.stream.Collectors.joining;

import dev.wordmill.tokenizers.TokenizerException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads the steps of a chain from YAML or JSON. Every value stays the text that was written. */
final class ChainFile {
  private static final String FORM =
      "a chain has a tokenizer, and may have lists of charFilters and filters; of a Solr field type, give only what is in its analyzer";

  private final Path file;

  ChainFile(Path file) {
    this.file = file;
  }

  /** The char filters, the tokenizer and the filters, in that order. */
  List<Chain.Step> steps() {
    Node root = parse();
    Map<String, Node> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    parts.putAll(entries(root, FORM));
    List<Chain.Step> steps = new ArrayList<>();
    for (Chain.Kind kind : Chain.Kind.values()) {
      Node part = parts.remove(kind.key);
      if (part instanceof SequenceNode list) {
        list.getValue().forEach(item -> steps.add(step(kind, item)));
      } else if (part != null && !isEmpty(part)) {
        steps.add(step(kind, part));
      }
    }
    if (!parts.isEmpty()) {
      throw new TokenizerException(
          file + ": '" + String.join("', '", parts.keySet()) + "' is not known; " + FORM);
    }
    if (steps.stream().filter(step -> step.kind() == Chain.Kind.TOKENIZER).count() != 1) {
      throw fault(root, "a chain needs one tokenizer, as in 'tokenizer: standard'");
    }
    return steps;
  }

  private static boolean isEmpty(Node node) {
    return node instanceof ScalarNode text
        && (text.getValue().isEmpty() || text.getTag().equals(Tag.NULL));
  }

  private Node parse() {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new TokenizerException("the chain " + file + " is not a readable file");
    }
    try {
      Node root = YamlTree.read(file);
      if (root == null) {
        throw new TokenizerException(file + " is empty; " + FORM);
      }
      return root;
    } catch (MarkedYAMLException e) {
      throw new TokenizerException(
          "%s, line %s: this is not YAML or JSON: %s"
              .formatted(file, e.getProblemMark().getLine() + 1, e.getProblem()),
          e);
    } catch (IOException | YAMLException e) {
      throw new TokenizerException(file + " is not YAML or JSON in UTF-8: " + e.getMessage(), e);
    }
  }

  private Chain.Step step(Chain.Kind kind, Node node) {
    if (node instanceof ScalarNode name) {
      return new Chain.Step(kind, kind.nameOf(name.getValue()), Map.of(), place(node));
    }
    String form = "a step is a name, or has a name or a class, as in {name: stop, words: stop.txt}";
    Map<String, Node> entries = entries(node, form);
    Node name = entries.remove(entries.containsKey("name") ? "name" : "class");
    if (name == null) {
      throw fault(node, form);
    }
    Map<String, String> arguments = new TreeMap<>();
    entries.forEach(
        (key, value) ->
            arguments.put(
                key,
                value instanceof SequenceNode list
                    ? list.getValue().stream().map(this::text).collect(joining(","))
                    : text(value)));
    return new Chain.Step(kind, kind.nameOf(text(name)), arguments, place(node));
  }

  private Map<String, Node> entries(Node node, String form) {
    if (!(node instanceof MappingNode mapping)) {
      throw fault(node, form);
    }
    Map<String, Node> entries = new LinkedHashMap<>();
    for (NodeTuple entry : mapping.getValue()) {
      String key = text(entry.getKeyNode());
      if (entries.put(key, entry.getValueNode()) != null) {
        throw fault(entry.getKeyNode(), "'" + key + "' is given twice; keep one");
      }
    }
    return entries;
  }

  private String text(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw fault(node, "a single value is needed here; put it in quotes if it has [ or {");
  }

  private String place(Node node) {
    return file + ", line " + (node.getStartMark().getLine() + 1);
  }

  private TokenizerException fault(Node node, String problem) {
    return new TokenizerException(place(node) + ": " + problem);
  }
}
