package eqgen.fuzz.report;

import static java.util.stream.Collectors.joining;

import eqgen.core.Printable;
import eqgen.fuzz.Summary;
import eqgen.fuzz.triage.FindingGroup;
import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A run for CI servers: a case for the run, and one for each finding. Known ones are skipped. */
final class JunitXml {
  private JunitXml() {}

  static String of(Summary summary, List<FindingGroup> groups) {
    StringWriter text = new StringWriter();
    boolean testedNothing = summary.pass() == 0 && groups.isEmpty();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      open(xml, "testsuite", "name", "eqgen " + summary.dialect());
      xml.writeAttribute("tests", Integer.toString(Math.max(1, groups.size())));
      xml.writeAttribute("failures", Long.toString(summary.newFindings()));
      xml.writeAttribute("errors", testedNothing ? "1" : "0");
      xml.writeAttribute("skipped", Long.toString(groups.size() - summary.newFindings()));
      xml.writeAttribute("time", Double.toString(summary.seconds()));
      if (groups.isEmpty()) {
        // CI servers take a suite with no case for a broken one.
        openCase(xml, summary, "no finding");
        if (testedNothing) {
          open(xml, "error", "message", "no query was compared");
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      for (FindingGroup group : groups) {
        openCase(xml, summary, group.id());
        open(
            xml,
            group.known() ? "skipped" : "failure",
            "message",
            (group.known() ? "known: " : "") + group.file().get("what"));
        xml.writeCharacters(
            group.file().print().lines().map(Printable::line).collect(joining("\n")));
        xml.writeEndElement();
        xml.writeEndElement();
      }
      xml.writeEndDocument();
      xml.flush();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void openCase(XMLStreamWriter xml, Summary summary, String name)
      throws XMLStreamException {
    open(xml, "testcase", "name", name);
    xml.writeAttribute("classname", "eqgen." + Printable.line(summary.dialect()));
  }

  private static void open(XMLStreamWriter xml, String element, String attribute, String value)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute(attribute, Printable.line(value));
  }
}
