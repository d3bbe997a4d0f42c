package eqgen.experiment.file;

import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.experiment.Directive;
import eqgen.sql.Lexer;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a finding file of any format. A [query] that only one side has serves both. */
final class FindingParser implements Script.Visitor {
  private static final Pattern SECTION =
      Pattern.compile("(?iU)\\s*\\[\\s*(base|query|reset|equivalent)\\s*]\\s*");
  private static final Pattern HEADER = Pattern.compile("\\h*([A-Za-z][A-Za-z -]{0,30}):\\h*(.*)");
  private static final Pattern VERSION =
      Pattern.compile("(?i)\\s*eqgen finding, format (\\d{1,9})\\s*");
  private static final Pattern EXPERIMENT = Pattern.compile("(?i)\\s*\\[experiment]\\s*(\\S+)\\s*");
  private static final String INDENT = "   ";

  private final Map<String, List<String>> header = new LinkedHashMap<>();
  private final Map<String, List<String>> sections = new HashMap<>();
  private List<String> block = new ArrayList<>();
  private @Nullable List<String> section;
  private String side = "base";
  private boolean ours;

  static FindingFile parse(String text) {
    FindingParser parser = new FindingParser();
    Script.split(text, parser);
    for (String required : List.of("base", "equivalent")) {
      if (!parser.sections.containsKey(required)) {
        throw missing(required);
      }
    }
    parser.requireWhole(text);
    return new FindingFile(
        parser.header,
        parser.section("base", "equivalent"),
        parser.statements("reset"),
        parser.section("equivalent", "base"));
  }

  /**
   * A file that we wrote ends with the equivalent side's query. What is left of one that was cut
   * short would seem to fail.
   */
  private void requireWhole(String text) {
    List<String> base = statements("base query");
    List<String> last = statements("equivalent query");
    if (base.isEmpty() || base.equals(last)) {
      return;
    } else if (last.isEmpty()
        ? ours || sections.containsKey("reset")
        : last.size() < base.size() && base.subList(0, last.size()).equals(last)) {
      throw new BadInputException("it is cut short: the equivalent side lacks its query");
    } else if (!last.isEmpty()
        && !Sequences.last(Lexer.code(text)).is(";")
        && (ours || Sequences.any(base, sql -> sql.startsWith(Sequences.last(last))))) {
      throw new BadInputException(
          "it seems to be cut short; if its last statement is whole, end that with a semicolon");
    }
  }

  private FindingFile.Section section(String own, String other) {
    List<String> queries = sections.getOrDefault(own + " query", sections.get(other + " query"));
    if (queries == null) {
      throw missing("query");
    } else if (queries.isEmpty()) {
      throw new BadInputException("there is no statement under \"-- [query]\"");
    }
    return new FindingFile.Section(statements(own), queries);
  }

  private static BadInputException missing(String marker) {
    return new BadInputException("not a finding: there is no \"-- [" + marker + "]\" line");
  }

  private List<String> statements(String name) {
    return sections.getOrDefault(name, List.of());
  }

  @Override
  public boolean endsStatement(String comment) {
    return SECTION.matcher(comment).matches() || Directive.of("--" + comment).isPresent();
  }

  @Override
  public void comment(String text) {
    Matcher marker = SECTION.matcher(text);
    Matcher experiment = EXPERIMENT.matcher(text);
    if (experiment.matches()) {
      header.put(Headers.EXPERIMENT, List.of(experiment.group(1)));
    } else if (marker.matches()) {
      String name = marker.group(1).toLowerCase(Locale.ROOT);
      side = name.equals("base") || name.equals("equivalent") ? name : side;
      section =
          sections.computeIfAbsent(
              name.equals("query") ? side + " query" : name, key -> new ArrayList<>());
    } else if (section == null) {
      headerLine(text);
    } else {
      List<String> lines = section;
      Directive.of("--" + text)
          .ifPresent(directive -> lines.add(directive.line(Directive.argument(text)).strip()));
    }
  }

  private void headerLine(String text) {
    Matcher version = VERSION.matcher(text);
    Matcher entry = HEADER.matcher(text);
    ours |= version.matches();
    if (version.matches() && Integer.parseInt(version.group(1)) > FindingFile.FORMAT) {
      throw new BadInputException("format " + version.group(1) + " needs a later release of eqgen");
    } else if (text.startsWith(INDENT) && !block.isEmpty()) {
      block.add(text.substring(INDENT.length()).stripTrailing());
    } else if (entry.matches()) {
      block = new ArrayList<>(List.of(entry.group(2).strip()));
      header.putIfAbsent(entry.group(1).strip().toLowerCase(Locale.ROOT), block);
    }
  }

  @Override
  public void statement(List<Token> tokens) {
    if (section == null) {
      throw new BadInputException(
          "line "
              + tokens.get(0).line()
              + ": not a finding: a statement comes before \"-- [base]\"");
    }
    section.add(Token.join(tokens));
  }
}
