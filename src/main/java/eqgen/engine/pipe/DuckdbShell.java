package eqgen.engine.pipe;

import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.engine.Outcome;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The program duckdb. It prints a decimal as it does a float, and a date or a blob as a string, so
 * types are asked for.
 */
final class DuckdbShell extends Shell {
  /**
   * Releases differ in how they read escapes, dollar quotes and nested comments, so from the first
   * of those on, no text is taken for a string.
   */
  private static final Pattern QUOTES =
      Pattern.compile("(?s)(?:\\b[eE]'|\\$\\w*\\$|/\\*).*|'[^']*+'|\"[^\"]*+\"|--[^\\n]*+");

  private static final Pattern QUERY =
      Pattern.compile("(?i)\\(|(select|with|values|from|table|pivot|unpivot)\\b");
  private static final Pattern SELF_EVIDENT = Pattern.compile("NULL|true|false|-?\\d+");
  private static final Pattern BYTE = Pattern.compile("\\\\x(\\p{XDigit}{2})");

  /** The driver's properties are the engine's settings. */
  DuckdbShell(EngineProcess process, Connector connector, ShellSwitches switches)
      throws IOException {
    super(process, connector, switches, QUOTES);
    // From 1.5 on, the shell logs warnings among the rows of an answer.
    ask("SET enable_logging = false");
    for (Map.Entry<String, String> setting : connector.properties().entrySet()) {
      ask("SET " + setting.getKey() + " = '" + setting.getValue().replace("'", "''") + "'");
    }
  }

  @Override
  String bare(String error) {
    return error.replaceFirst("^Error: (near line \\d+: )?(?=\\w+( \\w+)* Error)", "");
  }

  @Override
  Outcome exchange(String sql) throws IOException {
    Reply reply = ask(sql);
    if (!QUERY.matcher(sql).lookingAt() && sql.contains(" RETURNING ")) {
      // A write cannot be described.
      return reply.read(
          cell -> SELF_EVIDENT.matcher(cell).matches() ? QuotedRows.value(cell) : Value.UNREAD);
    } else if (!QUERY.matcher(sql).lookingAt()
        || Sequences.all(
            reply.rows(),
            row -> Sequences.all(row, cell -> SELF_EVIDENT.matcher(cell).matches()))) {
      return reply.read(QuotedRows::value);
    }
    List<List<String>> types =
        askAside("SELECT column_type FROM (DESCRIBE " + sql + "\n)").orElse(List.of());
    return !Sequences.all(reply.rows(), row -> row.size() == types.size())
        ? UNREADABLE
        : new Outcome.Rows(
            Sequences.map(
                reply.rows(),
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(
                            i ->
                                value(row.get(i), Value.bare(QuotedRows.text(types.get(i).get(0)))))
                        .toList()));
  }

  /** The same values as the JDBC driver gives, where we read those as more than text. */
  private static Value value(String cell, String type) {
    Value printed = QuotedRows.value(cell);
    if (SELF_EVIDENT.matcher(cell).matches()) {
      return printed;
    }
    String text = Value.bare(QuotedRows.text(cell));
    if (type.matches("VARCHAR|INTERVAL|DOUBLE|ENUM\\(.*\\)")) {
      return printed;
    } else if (type.equals("FLOAT") && printed instanceof Value.Real real) {
      return new Value.Real((float) real.value());
    } else if (type.matches("DECIMAL\\(.*\\)")) {
      return new Value.Decimal(new BigDecimal(text));
    } else if (type.equals("BLOB")) {
      String bytes =
          BYTE.matcher(text)
              .replaceAll(
                  escape ->
                      Matcher.quoteReplacement(
                          Character.toString(Integer.parseInt(escape.group(1), 16))));
      return new Value.Bytes(
          HexFormat.of().withUpperCase().formatHex(bytes.getBytes(StandardCharsets.ISO_8859_1)));
    }
    return new Value.Other(text);
  }

  @Override
  List<String> columns(String sql) throws IOException {
    return Sequences.map(
        ask("SELECT column_name FROM (DESCRIBE " + sql + "\n)").rows(),
        row -> Value.bare(QuotedRows.text(row.get(0))));
  }
}
