package eqgen.sql;

import com.google.common.base.CharMatcher;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parses what operators work on: constants, columns, parameters, calls, CASE and brackets. */
final class OperandParser {
  private static final Set<String> NEVER_OPERANDS =
      Set.of(
          "select",
          "from",
          "where",
          "group",
          "having",
          "order",
          "limit",
          "union",
          "intersect",
          "except",
          "join",
          "on",
          "and",
          "or",
          "when",
          "then",
          "else",
          "as");

  /** Words that stand between arguments, as in {@code trim(BOTH 'x' FROM s)}. */
  private static final Set<String> OF_A_QUERY = Set.of("exists", "any", "all", "some", "array");

  private static final Set<String> IN_ARGUMENTS =
      Set.of(",", ":", "distinct", "all", "from", "order", "by", "both", "leading", "trailing");

  private static final Set<String> AFTER_AN_ARGUMENT =
      Set.of("asc", "desc", "nulls", "first", "last", "ignore", "respect");
  private static final Set<String> TYPES =
      Set.of(
          "date",
          "time",
          "timestamp",
          "timestamptz",
          "datetime",
          "json",
          "jsonb",
          "uuid",
          "inet",
          "cidr",
          "numeric",
          "decimal",
          "text",
          "binary",
          "blob",
          "bool",
          "boolean");
  private static final Pattern UNIT =
      Pattern.compile(
          "(year|quarter|month|week|day|hour|minute|(milli|micro)?second)(s|_\\w+)?|to");

  private final TokenCursor cursor;
  private final ExprParser exprs;
  private final QueryParser queries;

  OperandParser(TokenCursor cursor, ExprParser exprs, QueryParser queries) {
    this.cursor = cursor;
    this.exprs = exprs;
    this.queries = queries;
  }

  boolean atSignedNumberOrParameter() {
    Token next = cursor.peek(1);
    return !next.spaced()
        && (cursor.at("-")
            ? next.type() == Token.Type.NUMBER
            : (cursor.at("?") || cursor.at(":") || cursor.at("@") || cursor.at("$"))
                && (next.type() == Token.Type.NUMBER || next.type() == Token.Type.WORD));
  }

  Expr operand() {
    Token token = cursor.peek(0);
    String word = cursor.keyword(0);
    if (atSignedNumberOrParameter()) {
      return word.equals("-") ? literal(2) : new Expr.Parameter(text(2));
    } else if (token.type() == Token.Type.PARAMETER || word.equals("?")) {
      return new Expr.Parameter(text(1));
    } else if (token.type() == Token.Type.NUMBER
        || token.type() == Token.Type.STRING
        || word.equals("null")
        || word.equals("true")
        || word.equals("false")) {
      return literal(1);
    } else if (cursor.span(0) > 0) {
      return bracketed();
    } else if (word.equals("*")) {
      return new Expr.Ref("", text(1));
    } else if (!token.isName() || NEVER_OPERANDS.contains(word)) {
      return new Expr.Opaque("");
    }
    return named(word);
  }

  private Expr named(String word) {
    Token next = cursor.peek(1);
    if (word.equals("case")) {
      return caseExpr();
    } else if (word.equals("interval")
        && (next.type() == Token.Type.STRING
            || UNIT.matcher(cursor.keyword(next.is("-") ? 3 : 1 + Math.max(1, cursor.span(1))))
                .matches())) {
      return interval();
    } else if (next.type() == Token.Type.STRING
        && (TYPES.contains(word) || word.endsWith("range") || !next.spaced() || !startsItem())) {
      return literal(2);
    } else if (cursor.at(word, "with", "time", "zone")
        && cursor.peek(4).type() == Token.Type.STRING) {
      return literal(5);
    }
    int length = cursor.at("grouping", "sets") ? 2 : 1;
    while (cursor.peek(length).is(".") && cursor.peek(length + 1).isName()) {
      length += 2;
    }
    if (cursor.atParentheses(length) || (word.equals("array") && cursor.span(length) > 0)) {
      return call(length);
    }
    List<String> parts = Sequences.map(cursor.qualifiedName(), Token::text);
    return new Expr.Ref(
        String.join(".", parts.subList(0, parts.size() - 1)), Sequences.last(parts));
  }

  /** There, {@code a 'b'} may be a column with its alias, and not a type with its value. */
  private boolean startsItem() {
    return Stream.of("select", "distinct", ",", "from", "join").anyMatch(cursor.peek(-1)::is);
  }

  private String text(int tokens) {
    int start = cursor.position();
    for (int i = 0; i < tokens; i++) {
      cursor.take();
    }
    return Token.join(cursor.since(start));
  }

  private Expr literal(int tokens) {
    Token last = cursor.peek(tokens - 1);
    Kind kind =
        last.type() == Token.Type.NUMBER
            ? (CharMatcher.inRange('0', '9').matchesAllOf(last.text()) ? Kind.INT : Kind.DECIMAL)
            : last.type() == Token.Type.STRING && tokens == 1 ? Kind.TEXT : Kind.ANY;
    return new Expr.Literal(kind, text(tokens));
  }

  private Expr interval() {
    FormBuilder form = new FormBuilder(cursor);
    form.keep(1);
    form.operand(exprs::unary);
    while (UNIT.matcher(cursor.keyword(0)).matches()) {
      form.keep(1);
    }
    return form.operator("interval");
  }

  /** It is named "case", or "simple case" if its first operand is the value that is matched. */
  private Expr caseExpr() {
    FormBuilder form = new FormBuilder(cursor);
    form.keep(1);
    boolean simple = !cursor.at("when");
    if (simple) {
      form.operand(exprs::expr);
    }
    while (form.keepIf("when") || form.keepIf("then") || form.keepIf("else")) {
      form.operand(
          () ->
              exprs.upTo(
                  () ->
                      cursor.at("when")
                          || cursor.at("then")
                          || cursor.at("else")
                          || cursor.at("end")));
    }
    form.keepIf("end");
    return form.operator(simple ? "simple case" : "case");
  }

  /** A scalar subquery, an expression in parentheses, a row, a list or a struct. */
  private Expr bracketed() {
    boolean parentheses = cursor.at("(");
    FormBuilder form = new FormBuilder(cursor);
    arguments(form);
    Expr node = form.operator(parentheses ? Form.PARENTHESES : "list");
    if (!parentheses || !(node instanceof Expr.Call call)) {
      return node;
    }
    return call.args().size() == 1 && call.form().sql().replace(" ", "").equals("({0})")
        ? Operators.parenthesized(call.args().get(0))
        : form.operator("row");
  }

  private Expr call(int nameLength) {
    FormBuilder form = new FormBuilder(cursor);
    String name =
        cursor.at("grouping", "sets") ? "grouping sets" : cursor.peek(nameLength - 1).word();
    form.keep(nameLength);
    // In max((SELECT 1)) the subquery is an operand, and in EXISTS((SELECT 1)) it is not.
    arguments(
        form, queries.atSubquery() && (!cursor.atParentheses(1) || OF_A_QUERY.contains(name)));
    // The second parentheses of quantile(0.5)(x).
    if (cursor.atParentheses(0) && !cursor.peek(0).spaced() && !queries.atSubquery()) {
      arguments(form);
    }
    if (cursor.at("within", "group") && cursor.atParentheses(2)) {
      form.keep(2);
      arguments(form);
    }
    form.keepIf("ignore", "nulls");
    form.keepIf("respect", "nulls");
    Expr node = form.function(name);
    return node instanceof Expr.Subquery ? node : filteredAndWindowed(node);
  }

  private Expr filteredAndWindowed(Expr call) {
    Form form =
        call instanceof Expr.Aggregate aggregate ? aggregate.form() : ((Expr.Call) call).form();
    Expr filter = null;
    if (cursor.at("filter", "(", "where") && cursor.atParentheses(1)) {
      cursor.take();
      filter =
          cursor.inside(
              () -> {
                cursor.take();
                return exprs.upTo(() -> false);
              });
    }
    Expr.Aggregate function = new Expr.Aggregate(form, call.children(), filter);
    if (cursor.at("over") && (cursor.atParentheses(1) || cursor.peek(1).isName())) {
      cursor.take();
      return new Expr.Window(function, queries.window());
    }
    return filter == null ? call : function;
  }

  /** Reads the brackets that open here: a query, or expressions with any words between them. */
  void arguments(FormBuilder form) {
    arguments(form, queries.atSubquery());
  }

  private void arguments(FormBuilder form, boolean subquery) {
    boolean startsWithField = cursor.peek(-1).is("extract") && cursor.peek(2).is("from");
    form.inside(
        () -> {
          if (subquery) {
            form.subquery(queries::query);
          }
          form.keep(startsWithField && !cursor.atEnd() && cursor.span(0) == 0 ? 1 : 0);
          while (!cursor.atEnd()) {
            argument(form);
          }
        });
  }

  private void argument(FormBuilder form) {
    // In a[:n] and {'a':b} the colon parts two things, but in f(:n, :m) it begins a parameter.
    boolean parameter =
        atSignedNumberOrParameter()
            && (cursor.peek(0).spaced() || cursor.peek(-1).is("(") || cursor.peek(-1).is(","));
    if ((IN_ARGUMENTS.contains(cursor.keyword(0)) && !parameter)
        || (cursor.at("*") && cursor.peek(1).is(""))) {
      form.keep(1);
      return;
    }
    if (cursor.peek(0).isName()
        && (cursor.peek(1).is(":=") || (cursor.peek(1).is("=") && cursor.peek(2).is(">")))) {
      form.keep(cursor.peek(1).is(":=") ? 2 : 3);
    }
    form.operand(
        () ->
            exprs.upTo(
                () ->
                    cursor.at(",") || cursor.at(":") || cursor.peek(0).type() == Token.Type.WORD));
    while (AFTER_AN_ARGUMENT.contains(cursor.keyword(0))) {
      form.keep(1);
    }
    if (cursor.at("as") || cursor.at("using")) {
      // The type of a CAST, or the character set of a CONVERT.
      while (!cursor.atEnd() && !cursor.at(",")) {
        form.keep(Math.max(1, cursor.span(0)));
      }
    } else if (cursor.peek(0).type() == Token.Type.WORD) {
      form.keep(1);
    }
  }
}
