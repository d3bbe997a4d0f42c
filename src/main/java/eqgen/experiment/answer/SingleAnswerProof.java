package eqgen.experiment.answer;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.experiment.Origin;
import eqgen.experiment.Statement;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Template;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves from its tree that a query has one right answer, whatever the plan and the order of the
 * rows. It judges our own queries as they are generated, those from outside once they have shown a
 * difference, and each step of a reduction. It objects wherever it cannot tell.
 */
public final class SingleAnswerProof {
  /** Words by which text that the parser does not know could choose among rows. */
  private static final Set<String> CHOOSING =
      Set.of("select", "limit", "offset", "fetch", "top", "over", "distinct", "group");

  private final TypeInference inference;
  private final Dialect dialect;
  private final Query whole;
  private final boolean ours;
  private @Nullable String objection;

  private SingleAnswerProof(Query whole, TableTypes tables, Dialect dialect, Origin origin) {
    this.whole = whole;
    this.inference = new TypeInference(tables, origin);
    this.dialect = dialect;
    this.ours = origin == Origin.GENERATED;
  }

  /** A tree of ours as a statement, if it is well formed and has one right answer. */
  public static Optional<Statement> proven(Query query, TableTypes tables, Dialect dialect) {
    SingleAnswerProof proof = new SingleAnswerProof(query, tables, dialect, Origin.GENERATED);
    return proof.holds(query, Shown.RESULT)
        ? Optional.of(Statement.generated(query, proof.isOrdered(query)))
        : Optional.empty();
  }

  /** A query from outside, marked as ordered if its ORDER BY leaves no ties that would show. */
  public static Statement withOrder(Statement outside, TableTypes tables, Dialect dialect) {
    if (outside.tree().ordering().keys().isEmpty()) {
      return outside.withOrdered(false);
    }
    Query resolved = tables.resolve(outside.tree(), dialect.unstable());
    SingleAnswerProof proof = new SingleAnswerProof(resolved, tables, dialect, Origin.OUTSIDE);
    return outside.withOrdered(proof.holds(resolved, Shown.RESULT) && proof.isOrdered(resolved));
  }

  /** Why a query from outside may have several right answers on these tables, if it may. */
  public static Optional<String> objection(Statement outside, TableTypes tables, Dialect dialect) {
    Query resolved = tables.resolve(outside.tree(), dialect.unstable());
    SingleAnswerProof proof = new SingleAnswerProof(resolved, tables, dialect, Origin.OUTSIDE);
    return Volatility.in(resolved, dialect.unstable(), tables.names())
        .map(word -> word + " depends on more than the rows")
        .or(
            () ->
                proof.holds(resolved, Shown.RESULT) && proof.knowsEnough(resolved)
                    ? Optional.empty()
                    : Optional.ofNullable(proof.objection));
  }

  private boolean require(boolean condition, String reason) {
    objection = objection == null && !condition ? reason : objection;
    return condition;
  }

  private boolean knowsEnough(Query query) {
    return require(
        Trees.opaqueParts(query).stream()
            .flatMap(part -> Lexer.code(part).stream())
            .map(Token::word)
            .noneMatch(word -> CHOOSING.contains(word) || dialect.unstable().isAggregate(word)),
        "a part that eqgen cannot parse may choose among rows");
  }

  private boolean isOrdered(Query query) {
    return query instanceof Query.With with
        ? isOrdered(with.body())
        : !query.ordering().keys().isEmpty() && ordersTotally(query, List.of());
  }

  private boolean holds(Query query, Shown shown) {
    if (query instanceof Query.With with) {
      inference.define(with);
      return (!ours || !with.recursive() || CompoundRules.ends(with, inference))
          && holds(with.definition(), Shown.ALL_COLUMNS)
          && holds(with.body(), shown);
    }
    boolean partsHold =
        query instanceof Query.Select select
            ? holds(select, shown)
            : query instanceof Query.Compound compound
                ? holds(compound, shown)
                : query instanceof Query.Nested inner
                    ? holds(inner.inner(), shown.ofPart())
                    : holds(((Query.Rows) query).source(), Set.of());
    return partsHold
        && require(
            query.ordering().limit().isEmpty()
                || shown == Shown.ROW_COUNT
                || ordersTotally(query, List.of()),
            "LIMIT or OFFSET without a provably total order");
  }

  private boolean holds(Query.Compound compound, Shown shown) {
    if (!holds(compound.left(), shown.ofPart()) || !holds(compound.right(), shown.ofPart())) {
      return false;
    }
    List<ExprType> columns = inference.outputs(compound);
    boolean compares = compound.removesRows() || !compound.ordering().keys().isEmpty();
    return (!ours || CompoundRules.isWellFormed(compound))
        && require(
            shown == Shown.RESULT
                || !dialect.workload().lenient()
                || armsShareTypes(compound, columns),
            "the arms of a nested compound differ in affinity or collation")
        && (!compares
            || (shown.hidesTies() && armsShareTypes(compound, columns))
            || areExact(columns));
  }

  /** Where arms differ in affinity or collation, which of them an outer query gets is undefined. */
  private boolean armsShareTypes(Query.Compound compound, List<ExprType> columns) {
    return ours
        ? CompoundRules.armsShareTypes(compound, columns)
        : Sequences.map(inference.outputs(compound.left()), ExprType::declared)
            .equals(Sequences.map(inference.outputs(compound.right()), ExprType::declared));
  }

  private boolean areExact(List<ExprType> types) {
    return require(
        Sequences.all(types, ExprType::exact),
        "it chooses among values that tie yet differ, as 1 and 1.0 do");
  }

  private boolean holds(Query.Select select, Shown shown) {
    Set<String> local = locals(select);
    List<Expr> late = select.lateExprs();
    List<Expr> outputs = select.outputExprs();
    List<Expr> distinctOn = select.extras().distinctOn();
    return holds(select.from(), select, local)
        && allHold(select.grouping().keys(), local)
        && (select.where() == null || holds(select.where(), local))
        && allHold(late, local)
        && (!ours || SelectRules.isWellFormed(select, local, inference))
        && (!select.distinct()
            || !distinctOn.isEmpty()
            || ((shown.hidesTies() || areExact(Sequences.map(outputs, inference::of)))
                && require(
                    Sequences.all(select.ordering().keys(), key -> outputs.contains(key.expr())),
                    "DISTINCT is sorted by what it does not select")))
        && require(
            distinctOn.isEmpty() || ordersTotally(select, distinctOn),
            "DISTINCT ON keeps any one row of a group")
        && require(
            !select.aggregates() || groupsHold(select, late, local),
            "a column beside an aggregate is neither grouped nor aggregated")
        && require(
            !select.hasLate(Expr.Window.class) || windowsHold(select, local),
            "a window function without a provably total order");
  }

  private static Set<String> locals(Query.Select select) {
    Set<String> aliases = new HashSet<>();
    aliases.add("");
    select.from().leaves().forEach(leaf -> aliases.add(leaf.alias()));
    return aliases;
  }

  private boolean holds(From from, Query.Select owner, Set<String> local) {
    if (from instanceof From.Join join) {
      return holds(join.left(), owner, local)
          && holds(join.right(), owner, local)
          && (join.on() == null || holds(join.on(), local))
          && require(
              !join.picksOneMatch() || onlyMatchedColumnsShow(join, owner),
              "an ASOF join keeps any one of the rows that tie");
    }
    boolean holds =
        from instanceof From.Derived derived
            ? holds(derived.query(), ours ? Shown.of(derived, whole, inference) : Shown.ALL_COLUMNS)
            : !(from instanceof From.Computed computed) || holds(computed.source(), local);
    from.leaves().forEach(inference::bind);
    return holds;
  }

  /** Rows that tie as a match are alike only in the columns that they were matched on. */
  private boolean onlyMatchedColumnsShow(From.Join join, Query.Select owner) {
    if (join.on() == null) {
      return false;
    }
    Set<String> right = join.right().leaves().stream().map(From::alias).collect(toSet());
    List<Expr.Ref> matched = Trees.refs(join.on());
    return Trees.opaqueParts(owner).isEmpty()
        && Trees.refs(owner).stream()
            .filter(ref -> right.contains(ref.relation()))
            .allMatch(ref -> matched.contains(ref) && exact(ref));
  }

  private boolean allHold(List<Expr> exprs, Set<String> local) {
    return Sequences.all(exprs, expr -> holds(expr, local));
  }

  private boolean holds(Expr expr, Set<String> local) {
    if (!allHold(expr.children(), local)) {
      return false;
    } else if (expr instanceof Expr.Ref ref) {
      return !ours || inference.knows(ref);
    } else if (expr instanceof Expr.Aggregate aggregate) {

      return argumentsHold(aggregate)
          && require(
              Sequences.all(Trees.refs(aggregate), ref -> local.contains(ref.relation()))
                  || Sequences.any(aggregate.args(), arg -> mentions(arg, local)),
              "an aggregate of outer columns alone belongs to the outer query");
    } else if (expr instanceof Expr.Call call && call.form().is(Form.Flag.NESTS)) {
      return !call.has(
          part ->
              part instanceof Expr.Window
                  || (part instanceof Expr.Aggregate aggregate
                      && !Sequences.any(aggregate.args(), arg -> mentions(arg, local))));
    } else if (expr instanceof Expr.Window window) {
      return argumentsHold(window.function());
    } else if (expr instanceof Expr.Subquery subquery) {
      boolean exists =
          ours
              && subquery.form().role() == Form.Role.SUBQUERY
              && subquery.form().sql().contains("EXISTS ({q})");
      return holds(subquery.query(), exists ? Shown.ROW_COUNT : Shown.ALL_COLUMNS)
          && require(
              subquery.form().role() != Form.Role.SINGLE_ROW
                  || RowCounts.isOneAtMost(subquery.query()),
              "a scalar subquery may have several rows")
          && require(
              !subquery.form().name().equals("array") || isOrdered(subquery.query()),
              "ARRAY of a query without a provably total order");
    }
    return true;
  }

  private boolean argumentsHold(Expr.Aggregate aggregate) {
    Form form = aggregate.form();
    List<ExprType> types = Sequences.map(aggregate.args(), inference::of);
    if (form.is(Form.Flag.PICKS) && !areExact(types)) {
      return false;
    } else if (ours) {
      return IntStream.range(0, types.size())
          .allMatch(i -> TypeInference.fits(form.args().get(i), types.get(i).kind()));
    } else if (dialect.unstable().summing().contains(form.name())) {
      return require(
          Sequences.all(types, ExprType::addsExactly),
          form.name() + "() of floats depends on the order of its input");
    }
    return require(
        !dialect.unstable().orderSensitive().contains(form.name()) || sortsItsInput(aggregate),
        form.name() + "() depends on the order of its input");
  }

  /** As {@code string_agg(s, ',' ORDER BY s)} does. */
  private boolean sortsItsInput(Expr.Aggregate aggregate) {
    String template = aggregate.form().sql();
    int order = template.toUpperCase(Locale.ROOT).indexOf("ORDER BY");
    List<Expr> args = aggregate.args();
    Set<Expr> keys =
        exactOnes(
            args.stream()
                .skip(
                    order < 0
                        ? args.size()
                        : Template.placeholders(template.substring(0, order)).size()));
    Set<String> read = Trees.refs(aggregate).stream().map(Expr.Ref::relation).collect(toSet());
    return order >= 0 && Sequences.all(args, arg -> determined(arg, keys, read, false));
  }

  private static Stream<Expr> groupingKeys(Expr key) {
    return key.isCall("rollup", "cube", "grouping sets", "row", Form.PARENTHESES)
        ? key.children().stream().flatMap(SingleAnswerProof::groupingKeys)
        : Stream.of(key);
  }

  private boolean groupsHold(Query.Select select, List<Expr> late, Set<String> local) {
    Set<Expr> known =
        exactOnes(select.grouping().keys().stream().flatMap(SingleAnswerProof::groupingKeys));
    late.stream().flatMap(Expr::walk).filter(Expr.Aggregate.class::isInstance).forEach(known::add);
    return Sequences.all(late, expr -> determined(expr, known, local, true));
  }

  /**
   * A window that tells tied rows apart is safe when nothing else can: all that the select shows of
   * a row follows from the window's keys. Two such windows could break the same tie differently.
   */
  private boolean windowsHold(Query.Select select, Set<String> local) {
    List<Expr> outputs = select.outputExprs();
    List<Expr> shown = new ArrayList<>(outputs);
    Stream.ofNullable(select.qualify()).forEach(shown::add);
    select.ordering().keys().stream()
        .map(SortKey::expr)
        .filter(key -> !outputs.contains(key))
        .forEach(shown::add);
    // The frame of a named window that was not resolved is not known.
    List<Expr.Window> positional =
        shown.stream()
            .flatMap(Expr::walk)
            .flatMap(
                e ->
                    e instanceof Expr.Window w && (w.isPositional() || !w.spec().base().isEmpty())
                        ? Stream.of(w)
                        : Stream.empty())
            .toList();
    if (positional.size() != 1) {
      return positional.isEmpty();
    }
    Set<Expr> keys = exactOnes(positional.get(0).spec().keys().stream());
    return Sequences.all(shown, expr -> determined(expr, keys, local, true));
  }

  /** Whether rows that tie under the ORDER BY and the further keys are identical in the result. */
  private boolean ordersTotally(Query query, List<Expr> further) {
    List<Expr> keys =
        Sequences.concat(further, Sequences.map(query.ordering().keys(), SortKey::expr));
    List<Expr> outputs = query.outputExprs();
    if (query instanceof Query.Select select) {
      Set<Expr> known = exactOnes(keys.stream());
      Set<String> local = locals(select);
      // No two groups have the same keys, so sorting by all of those leaves no tie.
      boolean byGroup =
          !ours
              && select.aggregates()
              && select.grouping().style().equals(Query.Grouping.PLAIN)
              && known.containsAll(select.grouping().keys());
      return byGroup || Sequences.all(outputs, output -> determined(output, known, local, false));
    }
    // A key names the first output that equals it, and the other arms need not repeat themselves.
    return !outputs.isEmpty()
        && keys.containsAll(outputs)
        && Set.copyOf(outputs).size() == outputs.size()
        && (ours || Sequences.all(inference.outputs(query), ExprType::exact));
  }

  /** Whether two rows that agree on {@code known} must agree on the expression. */
  private static boolean determined(
      Expr expr, Set<Expr> known, Set<String> local, boolean windows) {
    if (known.contains(expr)) {
      return true;
    } else if (expr instanceof Expr.Ref ref) {
      return !local.contains(ref.relation());
    } else if (expr instanceof Expr.Opaque
        || Volatility.returnsASet(expr)
        || expr instanceof Expr.Aggregate
        || (expr instanceof Expr.Window && !windows)) {
      return false;
    } else if (expr instanceof Expr.Subquery subquery
        && !Sequences.all(
            Trees.exprs(subquery.query()),
            leaf ->
                !(leaf instanceof Expr.Ref || leaf instanceof Expr.Opaque)
                    || determined(leaf, known, local, false))) {
      return false;
    }
    return Sequences.all(expr.children(), child -> determined(child, known, local, windows));
  }

  private Set<Expr> exactOnes(Stream<Expr> exprs) {
    return exprs.filter(this::exact).collect(toCollection(HashSet::new));
  }

  private boolean exact(Expr expr) {
    return inference.of(expr).exact();
  }

  static boolean mentions(Expr expr, Set<String> local) {
    return expr.has(node -> node instanceof Expr.Ref ref && local.contains(ref.relation()));
  }
}
