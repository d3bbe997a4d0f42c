package eqgen.input.check;

import com.google.common.collect.Streams;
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
  private static final Set<String> WRITES =
      Set.of("insert", "update", "delete", "merge", "replace");

  private WriteAsQuery() {}

  /** A query is given back as it is. */
  public static List<Token> of(List<Token> write) {
    return of(write, false);
  }

  /** Whether the statement is a query, or a write with RETURNING. */
  public static boolean returnsRows(List<Token> statement) {
    List<Token> main = statement.subList(endOfWith(statement), statement.size());
    return !WRITES.contains(main.get(0).word())
        || Sequences.any(Token.outsideParentheses(main), token -> token.is("returning"));
  }

  /**
   * Of a write that is {@code nested} in a WITH, the rest of the statement reads the RETURNING
   * list.
   */
  private static List<Token> of(List<Token> write, boolean nested) {
    if (Confinement.onlyReads(write)) {
      return write;
    }
    int start = endOfWith(write);
    List<Token> with = withoutWrites(write.subList(0, start));
    List<Token> main = write.subList(start, write.size());
    if (!WRITES.contains(main.get(0).word())) {
      return Sequences.concat(with, main);
    }
    Map<String, List<Token>> clauses = clauses(main);
    Function<String, List<Token>> clause = name -> clauses.getOrDefault(name, List.of());
    List<List<Token>> outputs =
        new ArrayList<>(
            List.of(clause.apply("returning"), clause.apply("set"), clause.apply("select")));
    List<Token> into = clause.apply("into");
    Streams.forEachPair(
        items(into).stream(),
        items(clause.apply("values")).stream(),
        (column, value) -> outputs.add(joined(List.of(column, value), "=")));

    List<Token> selected = joined(nested ? outputs.subList(0, 1) : outputs, ",");
    List<Token> target =
        into.isEmpty()
            ? clause.apply("update").stream()
                .dropWhile(
                    token -> token.word().matches("or|only|ignore|replace|abort|fail|rollback"))
                .toList()
            : !nested && !clause.apply("from").isEmpty() ? List.of() : into.subList(0, 1);
    List<Token> tables = joined(List.of(target, clause.apply("from"), clause.apply("using")), ",");
    List<Token> unfiltered =
        joined(List.of(selected.isEmpty() ? Lexer.code("*") : selected, tables), "FROM");
    List<Token> query = joined(List.of(unfiltered, clause.apply("where")), "WHERE");
    return Sequences.concat(
        with, Sequences.concat(List.of(word("SELECT", main.get(0))), spaced(query)));
  }

  /** Where the statement itself begins, after any WITH clause. */
  private static int endOfWith(List<Token> tokens) {
    int depth = 0;
    for (int i = 0; i < tokens.size() && tokens.get(0).is("with"); i++) {
      depth += tokens.get(i).is("(") ? 1 : tokens.get(i).is(")") ? -1 : 0;
      if (depth == 0
          && i > 0
          && tokens.get(i - 1).is(")")
          && (tokens.get(i).is("select") || WRITES.contains(tokens.get(i).word()))) {
        return i;
      }
    }
    return 0;
  }

  private static List<Token> withoutWrites(List<Token> with) {
    List<Token> result = new ArrayList<>();
    int depth = 0;
    int open = 0;
    for (int i = 0; i < with.size(); i++) {
      Token token = with.get(i);
      depth -= token.is(")") ? 1 : 0;
      if (depth == 0) {
        List<Token> inside = token.is(")") ? with.subList(open + 1, i) : List.of();
        result.addAll(
            !inside.isEmpty() && WRITES.contains(inside.get(0).word()) ? of(inside, true) : inside);
        result.add(token);
        open = i;
      }
      depth += token.is("(") ? 1 : 0;
    }
    return result;
  }

  /** The parts that are not empty, with the word between them. */
  private static List<Token> joined(List<List<Token>> parts, String between) {
    List<Token> all = new ArrayList<>();
    for (List<Token> part : Sequences.filter(parts, own -> !own.isEmpty())) {
      all.addAll(all.isEmpty() ? List.of() : List.of(word(between, part.get(0))));
      all.addAll(spaced(part));
    }
    return all;
  }

  private static List<Token> spaced(List<Token> part) {
    Token first = part.get(0);
    return Sequences.with(part, 0, new Token(first.type(), first.text(), first.line(), true));
  }

  private static Token word(String text, Token beside) {
    return new Token(
        text.length() > 1 ? Token.Type.WORD : Token.Type.SYMBOL, text, beside.line(), true);
  }

  /**
   * What follows each keyword, outside parentheses, the first time that it has anything after it.
   */
  private static Map<String, List<Token>> clauses(List<Token> write) {
    Map<String, List<Token>> clauses = new HashMap<>();
    List<Token> current = new ArrayList<>();
    boolean inFrom = false;
    int depth = 0;
    for (int i = 0; i < write.size(); i++) {
      Token token = write.get(i);
      String next = i + 1 < write.size() ? write.get(i + 1).word() : "";
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      boolean ofAJoin =
          inFrom
              && ((token.is("on") && !next.matches("conflict|duplicate"))
                  || (token.is("using")
                      && next.equals("(")
                      && Sequences.any(current, word -> word.is("join"))));
      if (depth == 0
          && token.type() == Token.Type.WORD
          && CLAUSES.contains(token.word())
          && !ofAJoin
          && !(i > 0 && write.get(i - 1).is("distinct"))) {
        current = new ArrayList<>();
        inFrom = token.word().matches("from|using|update") && !write.get(0).is("merge");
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
