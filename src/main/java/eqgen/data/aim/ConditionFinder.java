package eqgen.data.aim;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.ColumnOrigins.Operand;
import eqgen.data.aim.Condition.Test;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.SchemaRules;
import eqgen.sql.Command;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Operators;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks queries, views and CHECKs, and collects what they compare. A mistake here only makes the
 * aim worse, since verdicts come from running the queries as they were written.
 */
final class ConditionFinder {
  private static final int MAX_COMPARISONS = 2000;
  private static final Set<String> TAKE_A_ROW_COUNT = Set.of("lag", "lead", "ntile", "nth_value");
  private static final Pattern NUMBER_OR_PARAMETER = Pattern.compile("(?U)[:?][\\w$]+|\\b\\d+");

  /** Every comparison, and every other expression that is selected, sorted by or passed on. */
  final List<Condition> conditions;

  /** Each CHECK as a whole; its parts are among the conditions. */
  final List<Condition> checks;

  /** The names of the bind parameters. */
  final Set<String> parameters;

  /** The columns that decide whether a row adds to a count. */
  final Set<Slot> counted = new HashSet<>();

  /** Numbers and parameters that count rows. Those of {@code LIMIT 5 OFFSET :n} are one list. */
  final List<List<String>> rowCounts = new ArrayList<>();

  /** The parameters among those that have a default, as in {@code LIMIT coalesce(:n, 50)}. */
  final Set<String> optionalCounts = new HashSet<>();

  /** Whether there is a WITH RECURSIVE. */
  boolean recursive;

  private final List<RawCondition> comparisons = new ArrayList<>();
  private final List<RawCondition> wholeChecks = new ArrayList<>();

  /** For each generated column, a condition that is true unless its expression fails. */
  private final List<RawCondition> computable = new ArrayList<>();

  /** The expressions behind the columns of views and behind generated columns. */
  final ListMultimap<Slot, Operand> computed = ArrayListMultimap.create();

  final DeclaredSchema schema;

  /** A {@link Condition} whose columns are not yet replaced by variables. */
  record RawCondition(
      Test test, Operand left, String operator, List<Operand> rights, boolean wanted, int source) {}

  ConditionFinder(List<List<Token>> queries, DeclaredSchema schema, SchemaRules rules) {
    this.schema = schema;
    parameters = StatementTokens.parameters(StatementTokens.flat(queries));
    List<Walk> walks = new ArrayList<>();
    for (List<Token> tokens : queries) {
      Walk walk = new Walk(Parser.query(tokens), schema, walks.size());
      walk.query();
      walks.forEach(earlier -> earlier.compareResults(walk));
      walks.add(walk);
    }
    for (DeclaredTable relation : schema.relations()) {
      if (relation.view()) {
        for (Query query : relation.queries(rules)) {
          view(relation, new Walk(query, schema, queries.size()));
        }
      } else {
        for (List<Token> tokens : relation.definitionTokens(rules)) {
          (tokens.get(0).is("create") ? Parser.command(tokens).elements() : Parser.elements(tokens))
              .forEach(element -> element(relation, element));
        }
      }
    }

    conditions =
        comparisons.stream()
            .distinct()
            .limit(MAX_COMPARISONS)
            .flatMap(comparison -> ConditionRenderer.render(comparison, this).stream())
            .toList();
    Function<RawCondition, Condition> render =
        check -> ConditionRenderer.render(check, this).get(0);
    checks =
        Sequences.concat(
            Sequences.map(wholeChecks, render),
            Sequences.filter(
                Sequences.map(computable, render), check -> check.variables().size() == 1));
  }

  /** Whether the parameter counts rows, as in a LIMIT. */
  boolean countsRows(String parameter) {
    return Sequences.any(rowCounts, counts -> counts.contains(Token.spelledAsParameter(parameter)));
  }

  private void view(DeclaredTable view, Walk walk) {
    walk.query();
    for (List<Expr> arm : ColumnOrigins.arms(walk.origins.query)) {
      for (int i = 0; i < view.columns().size(); i++) {
        DeclaredColumn column = view.columns().get(i);
        // The lengths differ where a star could not be expanded.
        Expr value =
            arm.size() == view.columns().size() ? arm.get(i) : new Expr.Opaque(column.sql());
        computed.put(new Slot(view.name(), column.name()), walk.operand(value));
      }
    }
  }

  private void element(DeclaredTable table, Command.Element element) {
    for (Expr check : element.checks()) {
      wholeChecks.add(wholeCheck(table, Operators.parenthesized(check)));
    }
    Expr value = element.value();
    if (value != null) {
      String sql = "(({0}) IS NULL OR ({0}) IS NOT NULL)".replace("{0}", Printer.print(value));
      computable.add(wholeCheck(table, Parser.expr(Lexer.code(sql))));
      table
          .column(StatementTokens.unquoted(element.tokens().get(0)))
          .map(column -> new Slot(table.name(), column.name()))
          .ifPresent(slot -> computed.put(slot, inTable(table, value, false)));
    }
  }

  /** Walks an expression of a table's definition as if it were {@code SELECT expr FROM table}. */
  private Operand inTable(DeclaredTable table, Expr expr, boolean condition) {
    From from = new From.Named(table.sql(), table.sql());
    Query select = Query.Select.of(List.of(new Query.Output(expr, "")), from, null);
    Walk walk = new Walk(select, new DeclaredSchema(List.of(table)), Condition.SCHEMA);
    Expr resolved = walk.origins.query.outputExprs().get(0);
    walk.visit(resolved, condition, true);
    return walk.operand(resolved);
  }

  private RawCondition wholeCheck(DeclaredTable table, Expr check) {
    return new RawCondition(
        Test.TRUTH, inTable(table, check, true), "", List.of(), true, Condition.SCHEMA);
  }

  private static List<String> numbersAndParameters(String sql) {
    return NUMBER_OR_PARAMETER.matcher(sql).results().map(MatchResult::group).toList();
  }

  /** The walk over one query. */
  private final class Walk {
    private final ColumnOrigins origins;
    private final int source;

    Walk(Query parsed, DeclaredSchema schema, int source) {
      this.origins = new ColumnOrigins(parsed, schema);
      this.source = source;
    }

    Operand operand(Expr expr) {
      return new Operand(expr, origins);
    }

    void query() {
      for (Query part : Trees.queries(origins.query)) {
        rowCounts.add(numbersAndParameters(part.ordering().limit()));
        if (part.ordering().limit().matches("(?is).*(coalesce|ifnull).*")) {
          optionalCounts.addAll(Sequences.last(rowCounts));
        }
        if (part instanceof Query.Select select) {
          select.outputExprs().forEach(this::value);
          Stream.of(select.where(), select.having(), select.qualify()).forEach(this::condition);
          select.grouping().keys().forEach(this::value);
          select.extras().distinctOn().forEach(this::value);
          select.ordering().keys().forEach(key -> value(key.expr()));
        } else if (part instanceof Query.Compound compound) {
          // Whether the arms have equal rows matters to every set operator but UNION ALL.
          pair(compound.left(), this, compound.right(), Condition.SCHEMA);
        } else if (part instanceof Query.Rows rows) {
          value(rows.source());
        }
        recursive |= part instanceof Query.With with && with.recursive();
      }
      for (From from : Trees.froms(origins.query)) {
        if (from instanceof From.Join join) {
          condition(join.on());
          joinByName(join);
        } else if (from instanceof From.Computed function) {
          value(function.source());
        }
      }
    }

    void compareResults(Walk other) {
      if (origins.query.outputs().size() == other.origins.query.outputs().size()) {
        pair(origins.query, other, other.origins.query, Condition.RESULTS);
      }
    }

    private void pair(Query own, Walk other, Query others, int pairSource) {
      Streams.forEachPair(
          own.outputExprs().stream().map(this::operand),
          others.outputExprs().stream().map(other::operand),
          (left, right) ->
              comparisons.add(
                  new RawCondition(Test.EQUAL, left, "=", List.of(right), false, pairSource)));
    }

    /** USING and NATURAL are equalities between columns of the same name. */
    private void joinByName(From.Join join) {
      List<String> names =
          join.operator().contains("NATURAL")
              ? origins.columns().map(Expr.Ref::column).toList()
              : join.using();
      for (String name : names) {
        List<Expr.Ref> columns = origins.named(name);
        for (Expr left : within(join.left(), columns)) {
          within(join.right(), columns)
              .forEach(right -> add(Test.EQUAL, left, "=", List.of(right), true));
        }
      }
    }

    private List<Expr.Ref> within(From side, List<Expr.Ref> columns) {
      return Sequences.filter(
          columns,
          column -> Sequences.any(side.leaves(), leaf -> leaf.alias().equals(column.relation())));
    }

    private void condition(@Nullable Expr expr) {
      if (expr != null) {
        visit(expr, true, true);
      }
    }

    private void value(Expr expr) {
      visit(expr, false, true);
    }

    /** {@code wanted} tells whether a row passes when the expression is true. */
    void visit(Expr expr, boolean condition, boolean wanted) {
      if (expr.isCall("and", "or", "xor", "not")) {
        expr.children().forEach(part -> visit(part, true, wanted != expr.isCall("not")));
      } else if (expr.isCall(Form.PARENTHESES)) {
        expr.children().forEach(inner -> visit(inner, condition, wanted));
      } else {
        if (Test.of(expr) == Test.NONE) {
          add(condition ? Test.TRUTH : Test.NONE, expr, "", List.of(), wanted);
        } else {
          comparison(expr, wanted);
        }
        descend(expr);
      }
    }

    /** Looks for the conditions and the arguments of functions that are nested in an expression. */
    private void descend(Expr expr) {
      List<Expr> parts = expr.children();
      if (expr instanceof Expr.Window window) {
        Expr.Aggregate function = window.function();
        if (TAKE_A_ROW_COUNT.contains(function.form().name())) {
          function.args().stream()
              .skip(function.form().name().equals("ntile") ? 0 : 1)
              .limit(1)
              .forEach(count -> rowCounts.add(numbersAndParameters(Printer.print(count))));
        }
        numbersAndParameters(window.spec().frame()).forEach(bound -> rowCounts.add(List.of(bound)));
      }
      boolean operator =
          expr instanceof Expr.Call call
              && !call.form().is(Form.Flag.FUNCTION)
              && !expr.isCall("case", "simple case");
      for (int i = 0; i < parts.size(); i++) {
        Expr part = parts.get(i);
        boolean last = i == parts.size() - 1;
        if (expr.isCall("simple case") && i % 2 == 1 && !last) {
          add(Test.EQUAL, parts.get(0), "=", List.of(part), true);
          descend(part);
        } else if (operator
            && Test.of(part) == Test.NONE
            && !part.isCall("and", "or", "xor", "not")) {
          descend(part);
        } else {
          visit(part, expr.isCall("case", "iif", "if") && i % 2 == 0 && !last, true);
        }
      }
    }

    /** {@code a NOT IN (..)} is taken as an IN that is wanted false. */
    private void comparison(Expr expr, boolean wanted) {
      String name = Test.operatorOf(expr);
      boolean passes = wanted != name.startsWith("not ");
      String operator = name.replaceFirst("^not ", "").replace("similar", "similar to");
      List<Expr> parts = expr.children();
      if (expr instanceof Expr.Subquery subquery) {
        String plain = operator.replaceFirst(" (any|some|all)$", "");
        ColumnOrigins.arms(subquery.query())
            .forEach(arm -> rows(parts.get(0), plain, List.of(arm), passes));
      } else if (parts.size() == 1) {
        // IS NOT NULL has the operator IS NOT and the right side NULL.
        int space = operator.lastIndexOf(' ');
        Expr right = new Expr.Literal(Kind.ANY, operator.substring(space + 1));
        add(Test.EQUAL, parts.get(0), operator.substring(0, space), List.of(right), passes);
      } else {
        List<Expr> rights = parts.subList(1, parts.size());
        rows(parts.get(0), operator, Sequences.map(rights, ColumnOrigins::fields), passes);
      }
    }

    /** {@code (a, b) = (1, 2)} is taken as one comparison for each field. */
    private void rows(Expr left, String operator, List<List<Expr>> rights, boolean wanted) {
      List<Expr> fields = ColumnOrigins.fields(left);
      for (int i = 0; i < fields.size(); i++) {
        int field = i;
        if (Sequences.all(rights, right -> field < right.size())) {
          List<Expr> others = Sequences.map(rights, right -> right.get(field));
          add(Test.of(operator), fields.get(i), operator, others, wanted);
        }
      }
    }

    private void add(Test test, Expr left, String operator, List<Expr> rights, boolean wanted) {
      comparisons.add(
          new RawCondition(
              test, operand(left), operator, Sequences.map(rights, this::operand), wanted, source));
    }
  }
}
