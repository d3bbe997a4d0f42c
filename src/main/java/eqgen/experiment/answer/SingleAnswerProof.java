package eqgen.experiment.answer;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import eqgen.core.Sequences;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.SortKey;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proves that a query tree has one right answer, whatever the plan and the order of the rows. The
 * generator and the reducer both ask it, so neither can make a query that it cannot prove.
 */
public final class SingleAnswerProof {
  private final TypeInference inference;
  private final boolean lenient;

  public SingleAnswerProof(TableTypes schema, boolean lenient) {
    this.inference = new TypeInference(schema);
    this.lenient = lenient;
  }

  /** Whether the query has one right answer. */
  public boolean holds(Query query) {
    return holds(query, false);
  }

  /** For a query that holds, whether the order of its rows is part of that answer. */
  public boolean isOrdered(Query query) {
    Query body = query instanceof Query.With with ? with.body() : query;
    return !ordering(body).keys().isEmpty() && ordersTotally(body);
  }

  private static Query.Ordering ordering(Query query) {
    return query instanceof Query.Compound compound
        ? compound.ordering()
        : query instanceof Query.Select select ? select.ordering() : Query.Ordering.NONE;
  }

  private boolean holds(Query query, boolean nested) {
    if (query instanceof Query.With with) {
      inference.define(with.name(), with.definition());
      return holds(with.definition(), true) && holds(with.body(), nested);
    }
    boolean partsHold =
        query instanceof Query.Compound compound
            ? holds(compound, nested)
            : holds((Query.Select) query);
    return partsHold && (ordering(query).limit().isEmpty() || ordersTotally(query));
  }

  private boolean holds(Query.Compound compound, boolean nested) {
    if (!holds(compound.left(), nested)
        || !holds(compound.right(), nested)
        || !ordering(compound.left()).equals(Query.Ordering.NONE)
        || !compound.right().ordering().equals(Query.Ordering.NONE)) {
      return false;
    }
    List<ExprType> columns = inference.outputs(compound);
    List<Expr> outputs = compound.outputExprs();
    // Where arms differ in affinity or collation, which of them an outer query gets is undefined.
    return (!nested || !lenient || !Sequences.any(columns, column -> column.declared().isEmpty()))
        && Sequences.all(compound.ordering().keys(), key -> outputs.contains(key.expr()))
        && ((compound.operator().equals("UNION ALL") && compound.ordering().keys().isEmpty())
            || Sequences.all(columns, ExprType::exact));
  }

  private boolean holds(Query.Select select) {
    Set<String> local = locals(select);

    List<Expr> late = select.lateExprs();
    List<Expr> outputs = select.outputExprs();
    return holds(select.from(), select, local)
        && allHold(select.grouping().keys(), local)
        && (select.where() == null || holds(select.where(), local))
        && allHold(late, local)
        && (!select.distinct() || Sequences.all(outputs, this::exact))
        // A constant key would be read as a position.
        && Sequences.all(select.grouping().keys(), key -> mentions(key, local))
        && Sequences.all(
            select.ordering().keys(),
            key ->
                outputs.contains(key.expr()) || (!select.distinct() && mentions(key.expr(), local)))
        && (!select.aggregates() || groupsHold(select, late, local))
        && (!select.hasLate(Expr.Window.class) || windowsHold(select, local));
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
          && (!join.picksOneMatch() || onlyMatchedColumnsShow(join, owner));
    }
    boolean holds = !(from instanceof From.Derived derived) || holds(derived.query(), true);
    inference.bind(from);
    return holds;
  }

  /** Rows that tie as a match are alike only in the columns that they were matched on. */
  private boolean onlyMatchedColumnsShow(From.Join join, Query.Select owner) {
    if (join.on() == null) {
      return false;
    }
    Set<String> right = join.right().leaves().stream().map(From::alias).collect(toSet());
    List<Expr.Ref> matched = Trees.refs(join.on());
    return Trees.refs(owner).stream()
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
      return inference.knows(ref);
    } else if (expr instanceof Expr.Aggregate aggregate) {
      // Over outer columns alone, it would aggregate the outer query.
      return argumentsHold(aggregate)
          && (Sequences.all(Trees.refs(aggregate), ref -> local.contains(ref.relation()))
              || Sequences.any(aggregate.args(), arg -> mentions(arg, local)));
    } else if (expr instanceof Expr.Window window) {
      return argumentsHold(window.function());
    } else if (expr instanceof Expr.Subquery subquery) {
      return holds(subquery.query(), true)
          && (subquery.form().role() != Form.Role.SINGLE_ROW || hasOneRowAtMost(subquery.query()));
    }
    return true;
  }

  private boolean argumentsHold(Expr.Aggregate aggregate) {
    Form form = aggregate.form();
    return IntStream.range(0, aggregate.args().size())
        .allMatch(
            i -> {
              ExprType traits = inference.of(aggregate.args().get(i));
              return TypeInference.fits(form.args().get(i), traits.kind())
                  && (!form.is(Form.Flag.PICKS) || traits.exact());
            });
  }

  private static boolean hasOneRowAtMost(Query query) {
    return ordering(query).limit().matches("LIMIT 1( .*)?")
        || (query instanceof Query.Select select
            && select.aggregates()
            && select.grouping().keys().isEmpty());
  }

  private boolean groupsHold(Query.Select select, List<Expr> late, Set<String> local) {
    Set<Expr> known = exactOnes(select.grouping().keys().stream());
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
    List<Expr.Window> positional =
        shown.stream()
            .flatMap(Expr::walk)
            .flatMap(
                e -> e instanceof Expr.Window w && w.isPositional() ? Stream.of(w) : Stream.empty())
            .toList();
    if (positional.size() != 1) {
      return positional.isEmpty();
    }
    Expr.Window window = positional.get(0);
    Set<Expr> keys =
        exactOnes(
            Stream.concat(
                window.spec().partition().stream(),
                window.spec().order().stream().map(SortKey::expr)));
    return Sequences.all(shown, expr -> determined(expr, keys, local, true));
  }

  /** Whether rows that tie under the ORDER BY are identical in the result. */
  private boolean ordersTotally(Query query) {
    List<Expr> keys = Sequences.map(ordering(query).keys(), SortKey::expr);
    List<Expr> outputs = query.outputExprs();
    if (query instanceof Query.Select select) {
      Set<Expr> known = exactOnes(keys.stream());
      Set<String> local = locals(select);
      return Sequences.all(outputs, output -> determined(output, known, local, false));
    }
    // A key names the first output that equals it, and the other arms need not repeat themselves.
    return keys.containsAll(outputs) && Set.copyOf(outputs).size() == outputs.size();
  }

  /** Whether two rows that agree on {@code known} must agree on the expression. */
  private static boolean determined(
      Expr expr, Set<Expr> known, Set<String> local, boolean windows) {
    if (known.contains(expr)) {
      return true;
    } else if (expr instanceof Expr.Ref ref) {
      return !local.contains(ref.relation());
    } else if (expr instanceof Expr.Aggregate || (expr instanceof Expr.Window && !windows)) {
      return false;
    } else if (expr instanceof Expr.Subquery subquery
        && !Sequences.all(
            Trees.refs(subquery.query()), ref -> determined(ref, known, local, false))) {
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

  private static boolean mentions(Expr expr, Set<String> local) {
    return expr.has(node -> node instanceof Expr.Ref ref && local.contains(ref.relation()));
  }
}
