package eqgen.sql;

import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses the outline of a statement that is not a query. */
final class CommandParser {
  private static final Set<String> DEFINING = Set.of("create", "alter", "drop");
  private static final Set<String> OBJECTS =
      Set.of(
          "table",
          "view",
          "index",
          "type",
          "domain",
          "collation",
          "sequence",
          "schema",
          "database",
          "macro",
          "function",
          "procedure",
          "trigger",
          "rule",
          "policy",
          "aggregate",
          "extension",
          "publication",
          "statistics");

  /** The words of WITH NO DATA and WITH LOCAL CHECK OPTION, which end a view but not its query. */
  private static final Set<String> VIEW_OPTIONS =
      Set.of("no", "data", "local", "cascaded", "check", "option");

  private final TokenCursor cursor;
  private final QueryParser queries;

  CommandParser(List<Token> tokens) {
    int end = tokens.size();
    while (end > 0 && VIEW_OPTIONS.contains(tokens.get(end - 1).word())) {
      end--;
    }
    cursor =
        new TokenCursor(
            end > 0 && tokens.get(end - 1).is("with") ? tokens.subList(0, end - 1) : tokens);
    queries = new QueryParser(cursor);
  }

  Command command() {
    String verb = cursor.atEnd() ? "" : cursor.take().word();
    boolean defining = DEFINING.contains(verb);
    Set<String> modifiers = new HashSet<>();
    while ((defining || verb.equals("insert"))
        && !cursor.atEnd()
        && cursor.span(0) == 0
        && !(defining ? OBJECTS.contains(cursor.keyword(0)) : cursor.accept("into"))) {
      modifiers.add(cursor.take().word());
    }
    String object = defining && OBJECTS.contains(cursor.keyword(0)) ? cursor.take().word() : "";
    boolean index = object.equals("index");
    if (index && cursor.accept("concurrently")) {
      modifiers.add("concurrently");
    }
    List<Token> name = cursor.at("on") ? List.of() : name();
    // MySQL names an index's method before the table, and PostgreSQL after it.
    List<Token> table = List.of();
    while (index && (cursor.at("on") || cursor.at("using") || cursor.at("type"))) {
      if (cursor.take().is("on")) {
        table = name();
      } else if (cursor.peek(0).isName()) {
        modifiers.add(cursor.take().word());
      }
    }
    List<Command.Element> elements =
        verb.equals("alter")
            ? elements(false)
            : defining && cursor.atParentheses(0)
                ? cursor.inside(() -> elements(index))
                : List.of();
    int start = cursor.position();
    cursor.skipTo(() -> defining && cursor.at(index ? "where" : "as"), start);
    List<Token> options = cursor.since(start);
    return new Command(
        verb,
        modifiers,
        object,
        name,
        table,
        elements,
        options,
        query(object),
        cursor.accept("where") ? queries.exprs().upTo(() -> false) : null);
  }

  private @Nullable Query query(String object) {
    if (!cursor.accept("as")) {
      return null;
    }
    if (object.equals("macro")) {
      cursor.accept("table");
    }
    return queries.query();
  }

  private List<Token> name() {
    cursor.accept("if", "not", "exists");
    cursor.accept("if", "exists");
    cursor.accept("only");
    // A name may be a string in SQLite, and may start with a digit in MySQL.
    return cursor.peek(0).type() == Token.Type.SYMBOL ? List.of() : cursor.qualifiedName();
  }

  List<Command.Element> elements(boolean ofIndex) {
    return Sequences.filter(
        cursor.list(() -> element(ofIndex)), element -> !element.tokens().isEmpty());
  }

  private Command.Element element(boolean ofIndex) {
    int start = cursor.position();
    Expr value = ofIndex ? queries.exprs().expr() : null;
    List<Expr> checks = new ArrayList<>();
    while (!cursor.atEnd() && !cursor.at(",")) {
      if (cursor.atParentheses(1) && cursor.accept("check")) {
        checks.add(parenthesized());
      } else if (cursor.atParentheses(1) && cursor.accept("as")) {
        value = parenthesized();
      } else {
        cursor.skip();
      }
    }
    return new Command.Element(cursor.since(start), checks, value);
  }

  private Expr parenthesized() {
    return cursor.inside(() -> queries.exprs().upTo(() -> false));
  }
}
