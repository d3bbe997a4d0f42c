package eqgen.fuzz.triage;

import com.google.common.collect.Lists;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.experiment.Difference;
import eqgen.reduce.ExprEdits;
import eqgen.reduce.QueryEdits;
import eqgen.reduce.Rephrasings;
import eqgen.reduce.Shrinker;
import eqgen.reduce.TextEdits;
import eqgen.sql.Expr;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Shrinks a confirmed suspect while it fails in the same way and still proves a bug. */
final class Reducer {
  private static final Duration BUDGET = Duration.ofSeconds(20);

  /** Each step that keeps a crash or a hang costs a new process or a whole time-out. */
  private static final Duration SLOW_BUDGET = Duration.ofSeconds(45);

  private static final int CONSTANTS = 4;
  private static final String NO_QUERY = "SELECT 1";

  private final Dialect dialect;
  private final Reproducer trial;
  private final Difference kind;
  private final String error;
  private final Set<List<Object>> rejected = new HashSet<>();

  private Reducer(Dialect dialect, Reproducer trial, Suspect.Seen start) {
    this.dialect = dialect;
    this.trial = trial;
    this.kind = start.suspect().kind();
    this.error = Cause.errorOf(start.verdict());
  }

  /** The smallest case found, shown once more in new databases; else the one it started from. */
  static Suspect.Seen reduce(Dialect dialect, Reproducer trial, Suspect.Seen start) {
    Reducer reducer = new Reducer(dialect, trial, start);

    Shrinker<Sketch> shrinker =
        new Shrinker<>(
            Sketch.of(start.suspect()),
            reducer::stillFails,
            start.suspect().isCostly() ? SLOW_BUDGET : BUDGET);
    shrinker.run(reducer.passes());
    Sketch smallest =
        shrinker.run(List.of(sketch -> reducer.inQuery(sketch, QueryEdits::ofAliases)));
    Duration timeout =
        dialect
            .limits()
            .timeout()
            .multipliedBy(reducer.kind == Difference.HANG ? Confirmer.HANG_FACTOR : 1);
    return smallest
        .build(dialect, reducer.kind)
        .flatMap(
            suspect ->
                trial.insist(suspect, timeout).map(verdict -> new Suspect.Seen(suspect, verdict)))
        .orElse(start);
  }

  private List<Function<Sketch, List<Sketch>>> passes() {
    return List.of(
        DataEdits::ofTables,
        ObjectEdits::ofSetup,
        ObjectEdits::ofLayers,
        // A fault in building needs no query, and would be left with any scrap of one.
        sketch -> sketch.tree() == null ? List.of(sketch.withText(NO_QUERY)) : List.of(),
        sketch -> sketch.tree() == null ? inText(sketch) : inQuery(sketch, QueryEdits::ofStructure),
        sketch -> inQuery(sketch, ExprEdits::of),
        DataEdits::ofRows,
        DataEdits::ofColumns,
        ObjectEdits::ofFragments,
        sketch -> ObjectEdits.ofBuilders(sketch, dialect),
        sketch -> DataEdits.ofTypes(sketch, dialect),
        sketch -> DataEdits.ofValues(sketch, dialect.literals()),
        sketch -> inQuery(sketch, query -> Rephrasings.of(query, constants(sketch))));
  }

  private List<Expr> constants(Sketch sketch) {
    return sketch.tables().stream()
        .flatMap(table -> table.rows().stream())
        .flatMap(List::stream)
        .filter(value -> !(value instanceof Value.Null))
        .distinct()
        .limit(CONSTANTS)
        .<Expr>map(value -> dialect.literals().literal(Kind.ANY, value))
        .toList();
  }

  private static List<Sketch> inText(Sketch sketch) {
    return sketch.sql().equals(NO_QUERY)
        ? List.of()
        : Lists.transform(TextEdits.of(sketch.sql()), sketch::withText);
  }

  private List<Sketch> inQuery(Sketch sketch, Function<Query, List<Query>> edits) {
    if (sketch.tree() == null) {
      return List.of();
    }
    List<Query> queries = edits.apply(sketch.tree());
    if (kind == Difference.OBJECT) {
      // The query must stay a plain read of the object.
      queries =
          queries.stream()
              .filter(query -> Trees.exprs(query).stream().allMatch(Expr.Ref.class::isInstance))
              .toList();
    }
    return Lists.transform(queries, sketch::withQuery);
  }

  private boolean stillFails(Sketch sketch) {
    Optional<Suspect> built = sketch.build(dialect, kind);
    if (built.isEmpty()) {
      return false;
    }
    Suspect suspect = built.get();
    List<Object> text =
        List.of(suspect.baseScript(dialect.literals()), suspect.equivalentScript(), sketch.sql());
    if (rejected.contains(text)) {
      return false;
    }
    boolean fails =
        trial
            .quick(suspect, dialect.limits().timeout())
            .filter(
                verdict ->
                    Cause.errorOf(verdict).equals(error)
                        && trial.objection(suspect, verdict).isEmpty())
            .isPresent();
    if (!fails) {
      rejected.add(text);
    }
    return fails;
  }
}
