package dev.wordmill.tokenizers.internal.lucene;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.util.ResourceLoader;
import org.tartarus.snowball.SnowballStemmer;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Limits what a chain can load to the files in and below its own folder, and Lucene's own word
 * lists and classes. A chain may be untrusted, and only those files go with it to a cluster.
 */
final class ChainFolder implements ResourceLoader {
  /** The job jar has Lucene in a package of its own. */
  private static final String LUCENE = Analyzer.class.getPackageName() + ".";

  private final Path chain;

  ChainFolder(Path chain) {
    this.chain = chain;
  }

  /** The file of this name, if the folder holds it. */
  Optional<Path> find(String name) {
    try {
      Path relative = Path.of(name).normalize();
      Path file = chain.resolveSibling(relative);
      boolean inside =
          !relative.isAbsolute()
              && !relative.startsWith("..")
              && Files.isRegularFile(file)
              && file.toRealPath().startsWith(chain.resolveSibling(".").toRealPath());
      return inside ? Optional.of(file) : Optional.empty();
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  @Override
  public InputStream openResource(String name) throws IOException {
    Optional<Path> file = find(name.strip());
    if (file.isPresent()) {
      return new ByteArrayInputStream(withoutBom(Files.readAllBytes(file.get())));
    }
    Matcher bundled =
        Pattern.compile("^org/apache/lucene/analysis/((\\w+/)+\\w+\\.txt)").matcher(name);
    InputStream list =
        bundled.matches() ? Analyzer.class.getResourceAsStream(bundled.group(1)) : null;
    if (list == null) {
      throw new FileNotFoundException(
          "'%s' is not a file in or below the chain's folder; put it there, and name it from there"
              .formatted(name));
    }
    return list;
  }

  /** Lucene reads UTF-8, and only some of its readers pass over a BOM. */
  private static byte[] withoutBom(byte[] file) throws CharacterCodingException {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      byte[] bom = "\uFEFF".getBytes(charset);
      if (Arrays.equals(file, 0, Math.min(file.length, bom.length), bom, 0, bom.length)) {
        ByteBuffer rest = ByteBuffer.wrap(file, bom.length, file.length - bom.length);
        String text = charset.newDecoder().decode(rest).toString();
        // XML names its own encoding, and its reader knows UTF-16.
        boolean asItIs = !charset.equals(UTF_8) && text.startsWith("<?xml");
        return asItIs ? file : withoutNul(text.getBytes(UTF_8));
      }
    }
    return withoutNul(file);
  }

  /** UTF-16 with no BOM can pass for UTF-8, and then none of its words would match. */
  private static byte[] withoutNul(byte[] text) throws CharacterCodingException {
    if (IntStream.range(0, text.length).anyMatch(i -> text[i] == 0)) {
      throw new CharacterCodingException();
    }
    return text;
  }

  @Override
  public <T> Class<? extends T> findClass(String name, Class<T> type) {
    String own = name.replaceFirst("^org\\.apache\\.lucene\\.analysis\\.", LUCENE);
    if (!own.startsWith(LUCENE) && !own.startsWith(SnowballStemmer.class.getPackageName() + ".")) {
      throw new IllegalArgumentException(
          "'" + name + "' is not one of Lucene's classes; write a plug-in to use your own");
    }
    try {
      return Class.forName(own, false, Analyzer.class.getClassLoader()).asSubclass(type);
    } catch (ClassNotFoundException | ClassCastException e) {
      throw new IllegalArgumentException(
          "Lucene has no %s called %s; its names start with a capital"
              .formatted(type.getSimpleName(), name.replaceFirst(".*\\.", "")));
    }
  }

  /** Lucene's reader of hyphenation patterns would fetch any address that the XML names. */
  void requireSelfContained(String xml) throws IOException {
    DefaultHandler refusal =
        new DefaultHandler() {
          @Override
          public InputSource resolveEntity(String publicId, String address) throws SAXException {
            if (!address.endsWith("hyphenation.dtd")) { // Lucene has its own copy of that.
              throw new SAXException("it refers to " + address + "; make it one file");
            }
            return new InputSource(new StringReader(""));
          }
        };
    try (InputStream in = openResource(xml)) {
      SAXParserFactory.newDefaultInstance().newSAXParser().parse(in, refusal);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(xml + ": " + e.getMessage());
    }
  }
}
