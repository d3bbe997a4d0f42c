package eqgen.input.check;

import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The query that reads what a write reads, at which rows can be aimed: {@code UPDATE t SET a = 1
 * WHERE p} gives {@code SELECT a = 1 FROM t WHERE p}. It is never compared.
 */
public final class WriteAsQuery {
  private static final Set<String> CLAUSES =
      Set.of(
          "update",
          "set",
          "from",
          "using",
          "where",
          "returning",
          "into",
          "values",
          "select",
          "on",
          "do",
          "order",
          "limit");

  private WriteAsQuery() {}

  /** A query is given back as it is. Every parameter of the write is in the result. */
  public static List<Token> of(List<Token> write) {
    if (Confinement.onlyReads(write)) {
      return write;
    }
    Map<String, List<Token>> clauses = clauses(write);
    Function<String, String> clause = name -> Token.join(clauses.getOrDefault(name, List.of()));
    List<String> outputs = new ArrayList<>(List.of(clause.apply("set"), clause.apply("returning")));
    List<String> tables =
        new ArrayList<>(
            List.of(
                clause.apply("update").replaceFirst("(?i)^(or \\w+|only|ignore) ", ""),
                clause.apply("from"),
                clause.apply("using")));
    List<Token> into = clauses.getOrDefault("into", List.of());
    if (!into.isEmpty()) {
      List<List<Token>> columns = items(into);
      List<List<Token>> values = items(clauses.getOrDefault("values", List.of()));
      IntStream.range(0, Math.min(columns.size(), values.size()))
          .forEach(
              i -> outputs.add(Token.join(columns.get(i)) + " = " + Token.join(values.get(i))));
      outputs.add(clause.apply("select"));
      tables.set(0, into.get(0).text());
    }
    write.stream()
        .filter(token -> token.type() == Token.Type.PARAMETER)
        .forEach(token -> outputs.add(token.text()));
    outputs.removeIf(String::isEmpty);
    tables.removeIf(String::isEmpty);
    String where = clause.apply("where");
    return BindParameters.marked(
        Lexer.code(
            "SELECT "
                + (outputs.isEmpty() ? "*" : String.join(", ", outputs))
                + " FROM "
                + String.join(", ", tables)
                + (where.isEmpty() ? "" : " WHERE " + where)));
  }

  /**
   * What follows each keyword, outside parentheses, the first time that it has anything after it.
   */
  private static Map<String, List<Token>> clauses(List<Token> write) {
    Map<String, List<Token>> clauses = new HashMap<>();
    List<Token> current = new ArrayList<>();
    int depth = 0;
    for (int i = 0; i < write.size(); i++) {
      Token token = write.get(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 0
          && token.type() == Token.Type.WORD
          && CLAUSES.contains(token.word())
          && !(i > 0 && write.get(i - 1).is("distinct"))) {
        current = new ArrayList<>();
        clauses.merge(token.word(), current, (first, second) -> first.isEmpty() ? second : first);
      } else {
        current.add(token);
      }
    }
    return clauses;
  }

  /** The items of the first list in parentheses. */
  private static List<List<Token>> items(List<Token> tokens) {
    List<List<Token>> items = new ArrayList<>();
    int depth = 0;
    for (Token token : tokens) {
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (depth == 0 && token.is(")")) {
        break;
      } else if (depth == 1 && (token.is("(") || token.is(","))) {
        items.add(new ArrayList<>());
      } else if (depth > 0) {
        Sequences.last(items).add(token);
      }
    }
    return items;
  }
}
