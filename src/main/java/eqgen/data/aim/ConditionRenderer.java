package eqgen.data.aim;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.ColumnOrigins.Operand;
import eqgen.data.aim.Condition.Term;
import eqgen.data.aim.Condition.Test;
import eqgen.data.aim.Condition.Variable;
import eqgen.data.aim.ConditionFinder.RawCondition;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.StatementTokens;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Lexer;
import eqgen.sql.Printer;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a condition as SQL over variables, so that it can be evaluated without any table. Computed
 * columns and subqueries are replaced by their expressions, and an aggregate by its value over
 * identical rows: {@code sum(price) > 100} becomes {@code ((v0) * v1) > 100} for v1 rows.
 */
final class ConditionRenderer {
  /** Columns are no longer written out past this size, since copies of copies would multiply. */
  private static final int MAX_NODES = 500;

  private static final int MAX_MEANINGS = 4;
  private static final Set<String> COUNTS =
      Set.of("count", "count_if", "row_number", "rank", "dense_rank", "ntile");
  private static final Set<String> SHARES = Set.of("percent_rank", "cume_dist");
  private static final Set<String> SUMS = Set.of("sum", "total");
  private static final Set<String> EXTREMES = Set.of("min", "max", "avg", "median", "any_value");
  private static final Set<String> OTHER_ROWS =
      Set.of("lag", "lead", "first_value", "last_value", "nth_value");
  private static final Pattern HEX = Pattern.compile("(?i)0x[0-9a-f]{1,15}");

  private final ConditionFinder found;
  private final int source;
  private final int choice;
  private final List<Variable> variables = new ArrayList<>();

  /** The columns that are being written out, outermost first. */
  private final List<Operand> expanding = new ArrayList<>();

  private final Set<Integer> used = new TreeSet<>();
  private final List<Value> literals = new ArrayList<>();
  private String aggregate = "";
  private int nodes;
  private int meanings = 1;

  private ConditionRenderer(ConditionFinder found, int source, int choice) {
    this.found = found;
    this.source = source;
    this.choice = choice;
  }

  /** A column of a UNION has a meaning in each arm, and gives one condition for each. */
  static List<Condition> render(RawCondition raw, ConditionFinder found) {
    List<Condition> conditions = new ArrayList<>();
    int choices = 1;
    for (int choice = 0; choice < choices; choice++) {
      ConditionRenderer renderer = new ConditionRenderer(found, raw.source(), choice);
      conditions.add(renderer.condition(raw));
      choices = Math.max(choices, Math.min(MAX_MEANINGS, renderer.meanings));
    }
    return conditions.stream()
        .distinct()
        .filter(condition -> raw.source() != Condition.RESULTS || isRewrite(condition))
        .toList();
  }

  /** Whether the sides compute something from the same columns in two ways. */
  private static boolean isRewrite(Condition condition) {
    Term right = condition.rights().get(0);
    return !condition.isPlain()
        && !condition.left().sql().equalsIgnoreCase(right.sql())
        && condition.left().variables().equals(right.variables())
        && condition.variables().stream().allMatch(Variable::isCell);
  }

  private <T> T chosen(List<T> options) {
    meanings = Math.max(meanings, options.size());
    return options.get(choice % options.size());
  }

  private Condition condition(RawCondition raw) {
    Term left = term(raw.left());
    List<Term> rights = Sequences.map(raw.rights(), this::term);
    // A random value has no boundary to find, and would not come out the same twice.
    boolean random =
        Stream.concat(Stream.of(left), rights.stream())
            .flatMap(term -> term.words().stream())
            .anyMatch(word -> word.startsWith("rand"));
    return new Condition(
        random ? Test.NONE : raw.test(),
        left,
        raw.operator(),
        rights,
        variables,
        raw.wanted(),
        raw.source());
  }

  private Term term(Operand operand) {
    used.clear();
    literals.clear();
    String sql = sql(operand.expr(), operand.origins());
    Set<String> words =
        Lexer.code(sql).stream()
            .filter(token -> token.type() != Token.Type.STRING)
            .map(Token::word)
            .collect(toSet());
    return new Term(sql, ImmutableSet.copyOf(used), List.copyOf(literals), words);
  }

  private String sql(Expr expr, ColumnOrigins origins) {
    nodes++;
    if (expr instanceof Expr.Ref ref) {
      return ref.relation().isEmpty() ? unresolved(ref.column(), origins) : column(ref, origins);
    } else if (expr instanceof Expr.Opaque opaque) {
      return unresolved(opaque.sql(), origins);
    } else if (expr instanceof Expr.Window window) {
      return sql(window.function(), origins);
    } else if (expr instanceof Expr.Aggregate function) {
      return call(function.form(), function, origins);
    } else if (expr instanceof Expr.Call call) {
      return call(call.form(), call, origins);
    } else if (expr instanceof Expr.Subquery subquery) {
      return subquery.form().name().equals("exists")
          ? "(1 = 1)"
          : Template.fill(subquery.form().sql(), hole -> filling(subquery, hole, origins));
    } else if (expr instanceof Expr.Parameter parameter
        && found.parameters.contains(parameter.sql().substring(1))) {
      return variable(new Slot(RowHints.PARAMETERS, parameter.sql().substring(1)), "");
    }
    return withLiterals(Printer.print(expr));
  }

  /** The query itself is replaced by its first output. */
  private String filling(Expr.Subquery subquery, String hole, ColumnOrigins origins) {
    if (!hole.equals("q")) {
      return sql(subquery.args().get(Integer.parseInt(hole)), origins);
    }
    List<Expr> outputs = chosen(ColumnOrigins.arms(subquery.query()));
    return outputs.isEmpty() ? "NULL" : sql(outputs.get(0), origins);
  }

  /** Notes the values of the literals in the text, and returns the text. */
  private String withLiterals(String sql) {
    String before = "";
    for (Token token : Lexer.code(sql)) {
      if (token.type() == Token.Type.STRING) {
        String text = StatementTokens.unquoted(token);
        literals.add(
            before.equals("x")
                ? new Value.Bytes(text.toUpperCase(Locale.ROOT))
                : new Value.Text(text));
      } else if (HEX.matcher(token.text()).matches()) {
        literals.add(Value.of(Long.decode(token.text())));
      } else if (token.type() == Token.Type.NUMBER) {
        for (String sign : before.equals("-") ? List.of("-", "") : List.of("")) {
          ColumnDomain.number(new Value.Text(sign + token.text().replace("_", "")))
              .map(ColumnDomain::of)
              .ifPresent(literals::add);
        }
      }
      before = token.word();
    }
    return sql;
  }

  private String call(Form form, Expr call, ColumnOrigins origins) {
    String name = form.name();
    List<Expr> args = call.children();
    if (call.isCall("::", "cast", "unnest") && !args.isEmpty() && isParameter(args.get(0))) {
      // The parameter has that type already, and a list is compared by its items.
      return sql(args.get(0), origins);
    }
    boolean ones = !args.isEmpty() && isOneOrZero(args.get(0));
    if (COUNTS.contains(name) || (SUMS.contains(name) && ones)) {
      return count(form, args, origins);
    } else if (SHARES.contains(name) || (name.equals("avg") && ones)) {
      String count = count(form, args, origins);
      return "(1.0 * " + count + " / " + variable(Variable.COUNT, List.of()) + ")";
    } else if (!args.isEmpty()
        && (SUMS.contains(name)
            || OTHER_ROWS.contains(name)
            || (EXTREMES.contains(name) && form.args().size() == 1))) {
      String outer = aggregate;
      aggregate = name;
      String value = "(" + sql(args.get(0), origins) + ")";
      aggregate = outer;
      return SUMS.contains(name)
          ? "(" + value + " * " + variable(Variable.COPIES, "") + ")"
          : value;
    }
    return Template.fill(form.sql(), hole -> sql(args.get(Integer.parseInt(hole)), origins));
  }

  private static boolean isParameter(Expr expr) {
    return expr instanceof Expr.Parameter
        || (expr.isCall("::", "cast", Form.PARENTHESES)
            && !expr.children().isEmpty()
            && isParameter(expr.children().get(0)));
  }

  private String count(Form form, List<Expr> args, ColumnOrigins origins) {
    boolean distinct = form.sql().toLowerCase(Locale.ROOT).contains("distinct");
    if (!distinct) {
      ConditionRenderer inner = new ConditionRenderer(found, source, choice);
      inner.expanding.addAll(expanding);
      inner.nodes = nodes;
      args.forEach(arg -> inner.sql(arg, origins));
      nodes = inner.nodes;
      inner.variables.forEach(variable -> found.counted.add(variable.slot()));
    }
    // A rank is told apart from count(*), so that the share of one in the other can vary.
    return variable(
        Variable.COUNT,
        form.name().equals("count") && !distinct ? args : List.of(form.name(), args));
  }

  /**
   * Whether its sum counts rows, as with {@code a > b} or {@code CASE WHEN a THEN 1 ELSE 0 END}.
   */
  private static boolean isOneOrZero(Expr expr) {
    if (!expr.isCall("case", "simple case", "iif", "if")) {
      return Test.of(expr) != Test.NONE || isNumber(expr, "1");
    }
    List<Expr> backwards = Lists.reverse(expr.children());
    return backwards.size() > 1
        && isNumber(backwards.get(isNumber(backwards.get(0), "0") ? 1 : 0), "1");
  }

  private static boolean isNumber(Expr expr, String digit) {
    return expr instanceof Expr.Literal literal
        && (literal.sql().equals(digit) || literal.sql().equals(digit + ".0"));
  }

  private String column(Expr.Ref ref, ColumnOrigins origins) {
    Slot slot = origins.declared.get(ref);
    List<Operand> definitions =
        slot == null
            ? origins.derived.get(ref).stream().map(expr -> new Operand(expr, origins)).toList()
            : found.computed.get(slot);
    Operand column = new Operand(ref, origins);
    if (definitions.isEmpty()
        && slot != null
        && found.schema.find(slot.table()).filter(DeclaredTable::view).isEmpty()) {
      // The results of two queries are compared on the same row, whatever its aliases are.
      List<String> aliases =
          Sequences.map(expanding, outer -> ((Expr.Ref) outer.expr()).relation());
      return variable(
          slot,
          source == Condition.RESULTS ? aggregate : List.of(aggregate, ref.relation(), aliases));
    } else if (definitions.isEmpty() || nodes > MAX_NODES || expanding.contains(column)) {
      return "NULL";
    }
    Operand definition = chosen(definitions);
    expanding.add(column);
    String sql = "(" + sql(definition.expr(), definition.origins()) + ")";
    expanding.remove(column);
    return sql;
  }

  /** A name that no relation is known to own, or text that the parser does not know. */
  private String unresolved(String text, ColumnOrigins origins) {
    List<Expr.Ref> columns =
        Sequences.filter(
            origins.named(text), ref -> !expanding.contains(new Operand(ref, origins)));
    if (!columns.isEmpty()) {
      return column(chosen(columns), origins);
    }
    // A full-text search names the table where it means its text: docs MATCH 'word'.
    Optional<Slot> searched =
        found
            .schema
            .find(Token.wordOf(text))
            .filter(table -> !table.view())
            .flatMap(ConditionRenderer::firstText);
    if (searched.isPresent()) {
      return variable(searched.get(), "");
    }
    // Some engines take a quoted name that they cannot find for a string.
    List<Token> tokens = Lexer.code(text);
    return withLiterals(
        tokens.size() == 1 && text.startsWith("\"")
            ? StatementTokens.quoted(StatementTokens.unquoted(tokens.get(0)), "'")
            : text);
  }

  private static Optional<Slot> firstText(DeclaredTable table) {
    return table.columns().stream()
        .filter(column -> column.kind() == Kind.TEXT)
        .findFirst()
        .map(column -> new Slot(table.name(), column.name()));
  }

  private String variable(Slot slot, Object mention) {
    Variable variable = new Variable(slot, mention);
    if (!variables.contains(variable)) {
      variables.add(variable);
    }
    used.add(variables.indexOf(variable));
    return "v" + variables.indexOf(variable);
  }
}
