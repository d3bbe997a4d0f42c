package eqgen.sql;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Parses a FROM clause. Joins and commas both group to the left. */
final class FromParser {
  private static final Set<String> BEFORE_JOIN =
      Set.of(
          "natural",
          "inner",
          "left",
          "right",
          "full",
          "outer",
          "cross",
          "semi",
          "anti",
          "asof",
          "positional",
          "any",
          "all",
          "global",
          "paste",
          "array");

  /** What may follow a table and is no alias, as in {@code t INDEXED BY i}. */
  private static final Set<String> SUFFIXES =
      Set.of(
          "indexed",
          "not",
          "use",
          "force",
          "ignore",
          "tablesample",
          "sample",
          "final",
          "with",
          "using",
          "partition",
          "pivot",
          "unpivot");

  private static final int LONGEST_JOIN = 4;

  private final TokenCursor cursor;
  private final ExprParser exprs;
  private final QueryParser queries;

  FromParser(TokenCursor cursor, ExprParser exprs, QueryParser queries) {
    this.cursor = cursor;
    this.exprs = exprs;
    this.queries = queries;
  }

  From from() {
    From from = cursor.deeper(this::relation);
    for (int words = joinWords(); words > 0 && cursor.mayGrow(); words = joinWords()) {
      String operator =
          Stream.generate(cursor::take)
              .limit(words)
              .map(Token::text)
              .collect(joining(" "))
              .toUpperCase(Locale.ROOT);
      From right = cursor.deeper(this::relation);
      Expr on =
          cursor.accept("on")
              ? exprs.upTo(() -> joinWords() > 0 || queries.atClause() || cursor.at("on"))
              : null;
      from =
          new From.Join(
              from,
              operator,
              right,
              on,
              atUsing() && cursor.accept("using") ? cursor.names() : List.of());
    }
    return from;
  }

  private boolean atUsing() {
    return cursor.at("using") && cursor.atNames(1);
  }

  /** How many tokens the join operator that starts here has; 0 if none does. */
  private int joinWords() {
    if (cursor.at(",") || cursor.at("straight_join")) {
      return 1;
    }
    int words = 0;
    while (words < LONGEST_JOIN && BEFORE_JOIN.contains(cursor.keyword(words))) {
      words++;
    }
    return cursor.peek(words).is("join") || (words > 0 && cursor.peek(words).is("apply"))
        ? words + 1
        : 0;
  }

  private boolean atRelationEnd() {
    return joinWords() > 0 || cursor.at("on") || atUsing() || queries.atClause();
  }

  private From relation() {
    boolean lateral =
        cursor.at("lateral")
            && (cursor.atParentheses(1) || cursor.atParentheses(2))
            && cursor.accept("lateral");
    int start = cursor.position();
    if (queries.atSubquery()) {
      Query query = cursor.inside(queries::query);
      return labelled("", (alias, label) -> new From.Derived(query, alias, lateral, label));
    }
    Expr source;
    if (cursor.atParentheses(0) && !cursor.tooDeep()) {
      Optional<From> inner =
          cursor.inside(() -> Optional.of(from()).filter(whole -> cursor.atEnd()));
      if (inner.isPresent() && !lateral && (cursor.atEnd() || atRelationEnd())) {
        return new From.Nested(inner.get());
      }
      source = new Expr.Opaque(Token.join(cursor.since(start)));
    } else {
      source = exprs.unary();
    }
    if (source instanceof Expr.Ref table && !lateral) {
      String name = Printer.print(table);
      return labelled(table.column(), (alias, label) -> new From.Named(name, alias, label));
    }
    return labelled("", (alias, label) -> new From.Computed(source, alias, lateral, label));
  }

  /** Reads what follows a relation; {@code own} is what it is called if it has no alias. */
  private From labelled(String own, BiFunction<String, From.Label, From> relation) {
    Naming naming = queries.naming(() -> atRelationEnd() || SUFFIXES.contains(cursor.keyword(0)));
    String alias = naming == Naming.NONE ? own : cursor.take().text();
    List<String> columns = naming == Naming.NONE ? List.of() : cursor.names();
    return relation.apply(
        alias,
        new From.Label(naming, columns, cursor.skipTo(this::atRelationEnd, cursor.position())));
  }
}
