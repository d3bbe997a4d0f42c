package eqgen.core;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** JUnit's XML, which CI servers show. */
public final class JunitSuite {
  private JunitSuite() {}

  /** How a case ended. */
  public enum Result {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  /** One case; {@code text} is the body of its failure. */
  public record Test(String name, Result result, String message, String text) {}

  public static String xml(String subject, double seconds, List<Test> tests) {
    StringWriter text = new StringWriter();
    Multiset<Result> results = HashMultiset.create(Sequences.map(tests, Test::result));
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      open(xml, "testsuite", "name", "eqgen " + subject);
      xml.writeAttribute("tests", Integer.toString(tests.size()));
      xml.writeAttribute("failures", Integer.toString(results.count(Result.FAILURE)));
      xml.writeAttribute("errors", Integer.toString(results.count(Result.ERROR)));
      xml.writeAttribute("skipped", Integer.toString(results.count(Result.SKIPPED)));
      xml.writeAttribute("time", Double.toString(seconds));
      for (Test test : tests) {
        open(xml, "testcase", "name", test.name());
        xml.writeAttribute("classname", "eqgen." + Printable.line(subject));
        if (test.result() != Result.PASSED) {
          open(xml, Words.of(test.result()), "message", test.message());
          xml.writeCharacters(test.text().lines().map(Printable::line).collect(joining("\n")));
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void open(XMLStreamWriter xml, String element, String attribute, String value)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute(attribute, Printable.line(value));
  }
}
