package eqgen.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.core.Plugins;
import eqgen.data.random.Catalog;
import eqgen.data.random.TableGenerator;
import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import eqgen.dialect.Workload;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.generate.object.ObjectLayout;
import eqgen.oracle.Oracles;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Everything that has a weight is really produced, judged by the rounds' own trees and text. */
class CoverageTest {
  private static final Map<Workload.Chance, String> SIGNS = signs();

  private static Map<Workload.Chance, String> signs() {
    Map<Workload.Chance, String> signs = new EnumMap<>(Workload.Chance.class);
    signs.put(Workload.Chance.WHERE, " WHERE ");
    signs.put(Workload.Chance.JOIN, "JOIN .* JOIN .* JOIN ");
    signs.put(Workload.Chance.CROSS_JOIN, " CROSS JOIN ");
    signs.put(Workload.Chance.USING, " USING \\(");
    signs.put(Workload.Chance.NATURAL, " NATURAL ");
    signs.put(Workload.Chance.NESTED_JOIN, " JOIN \\(t\\d? AS ");
    signs.put(Workload.Chance.DERIVED_TABLE, " FROM \\(SELECT ");
    signs.put(Workload.Chance.LATERAL, " LATERAL ");
    signs.put(Workload.Chance.CTE, "^WITH .* FROM w\\d ");
    signs.put(Workload.Chance.NESTED_CTE, " IN \\(WITH ");
    signs.put(
        Workload.Chance.ORDERED_RECURSION,
        "^WITH RECURSIVE .* UNION .* FROM w0 AS .* ORDER BY [\\w, ]*\\) SELECT");
    signs.put(Workload.Chance.MORE_ARMS, " UNION [^()]* (EXCEPT|INTERSECT) ");
    signs.put(Workload.Chance.ORDERED_ARM, " LIMIT \\d+\\) UNION ");
    signs.put(Workload.Chance.VALUES, " IN \\(VALUES \\(");
    signs.put(Workload.Chance.NO_FROM, " IN \\(SELECT a\\d\\.\\w+( WHERE |\\))");
    signs.put(Workload.Chance.UNREAD_COLUMNS, "EXISTS \\(SELECT ((?!ORDER BY)[^()])* LIMIT ");
    signs.put(Workload.Chance.SHADOWING, "\\.(c_\\w+) AS (?!\\1)c_");
    signs.put(Workload.Chance.TWIN, "^SELECT (\\w+\\([^()]*\\)), \\1 FILTER ");
    signs.put(Workload.Chance.NESTED_SUBQUERY, "(min|max|sum|count)\\(\\(SELECT ");
    signs.put(
        Workload.Chance.CORRELATED_FROM, "\\(SELECT [^()]* FROM \\(SELECT [^()]* WHERE \\(a0\\.");
    signs.put(Workload.Chance.COMPOUND, " UNION ");
    signs.put(Workload.Chance.GROUP_BY, " GROUP BY ");
    signs.put(Workload.Chance.WHOLE_AGGREGATE, "^SELECT count\\(\\*\\) FROM t\\d? AS a0$");
    signs.put(Workload.Chance.HAVING, " GROUP BY .* HAVING ");
    signs.put(Workload.Chance.UNGROUPED_HAVING, "^(?!.* GROUP BY ).* HAVING ");
    signs.put(Workload.Chance.FILTER, " FILTER \\(");
    signs.put(Workload.Chance.WINDOW, " OVER \\(");
    signs.put(Workload.Chance.QUALIFY, " QUALIFY ");
    signs.put(Workload.Chance.DISTINCT, "SELECT DISTINCT ");
    signs.put(Workload.Chance.ORDER_BY, " ORDER BY 1");
    signs.put(Workload.Chance.LIMIT, " LIMIT \\d+$");
    signs.put(Workload.Chance.SUBQUERY, " IN \\(SELECT ");
    signs.put(Workload.Chance.CORRELATION, " IN \\(SELECT [^()]* WHERE \\(a0\\.");
    signs.put(Workload.Chance.CONSTANT, "^SELECT \\d+,");
    signs.put(Workload.Chance.NULL, " = (CAST\\()?NULL");
    signs.put(Workload.Chance.OTHER_TYPE, "c_int = ('\\d|CAST\\('\\d)");
    signs.put(Workload.Chance.MORE_JOINS, "^[^(]*(\\([^()]*\\)[^()]* JOIN [^()]*){5}");
    signs.put(Workload.Chance.WHOLE_KEY, "\\(\\((a\\d)\\.\\w+ = [^()]*\\) AND \\(\\1\\.\\w+ [<>]");
    signs.put(Workload.Chance.STAR, "^SELECT (a\\d\\.)?\\* FROM ");
    signs.put(Workload.Chance.SORT_EXPRESSION, " ORDER BY a0\\.\\w+ LIMIT ");
    signs.put(Workload.Chance.TABLE_FUNCTION, " JOIN (unnest|json_each)\\(");
    signs.put(Workload.Chance.RECURSIVE_CTE, "^WITH RECURSIVE ");
    signs.put(Workload.Chance.NAMED_WINDOW, " OVER win .* WINDOW win AS ");
    signs.put(Workload.Chance.DISTINCT_ON, "SELECT DISTINCT ON \\(");
    signs.put(Workload.Chance.GROUPING, "GROUPING\\(a");
    return signs;
  }

  @ParameterizedTest
  @ValueSource(strings = {"sqlite", "duckdb"})
  void everyBuilderAndQueryFeatureIsProduced(String name) {
    Dialect dialect = Dialects.load(name, null);
    FuzzOptions.Generation options =
        new FuzzOptions.Generation(
            1,
            new TableGenerator.Shape(Catalog.RANDOM, null, null),
            false,
            Oracles.named(List.of(), false, Map.of()),
            true,
            Map.of(),
            null,
            List.of(),
            new FuzzOptions.Outside(null, null, Sources.TYPED, Sources.TYPED, Duration.ZERO),
            List.of(),
            new FuzzOptions.Budget(null, null, false));
    RoundGenerator rounds =
        new RoundGenerator(
            dialect, options, new Sources(dialect, options, new Plugins(List.of()), List.of()));
    Set<String> missing = new TreeSet<>(Set.of("reuse", "switch-off"));
    dialect.builders().stream()
        .filter(definition -> definition.weight() > 0)
        .forEach(
            definition ->
                definition.variants().forEach(variant -> missing.add(definition.name() + variant)));
    dialect.workload().forms().forEach(form -> missing.add("form " + form.name()));
    Map<String, Pattern> unseen = patterns(dialect.workload());

    for (int number = 0; number < 20_000 && !(missing.isEmpty() && unseen.isEmpty()); number++) {
      Round plan = rounds.round(number, null);
      ObjectLayout.objects(plan.experiment()).stream()
          .flatMap(object -> object.layer().all())
          .forEach(layer -> missing.remove(layer.builder() + layer.variant()));
      missing.remove(plan.experiment().equivalent().switchedOff() == null ? "" : "switch-off");
      for (int i = 0; i < 15 && plan.queries().hasNext(); i++) {
        Statement query = plan.queries().next();
        Trees.exprs(query.tree()).forEach(expr -> missing.remove("form " + formOf(expr)));
        Trees.froms(query.tree())
            .forEach(
                from ->
                    missing.remove(
                        from instanceof From.Computed function
                            ? "form " + formOf(function.source())
                            : ""));
        unseen.values().removeIf(sign -> sign.matcher(query.text()).find());
        missing.remove(reuses(query.text(), plan.experiment()) ? "reuse" : "");
      }
    }

    assertThat(missing).isEmpty();
    assertThat(unseen).isEmpty();
  }

  private static boolean reuses(String sql, Experiment experiment) {
    String bare = sql.replaceAll("a\\d+\\.", "");
    return ObjectLayout.objects(experiment).stream()
        .flatMap(object -> object.aims().stream())
        .anyMatch(aim -> aim.sql().length() > 40 && bare.contains(aim.sql()));
  }

  private static Map<String, Pattern> patterns(Workload workload) {
    Map<String, Pattern> patterns = new TreeMap<>();
    for (Workload.Clause clause : workload.clauses()) {
      String text = Template.choose(clause.sql(), options -> options.get(0));
      patterns.put(
          "clause " + clause.name(),
          Pattern.compile("[ .]" + Pattern.quote(text).replace(Query.Grouping.PLAIN, "\\E.+\\Q")));
    }
    for (Workload.Chance chance : Workload.Chance.values()) {
      if (workload.chance(chance) > 0
          && chance != Workload.Chance.REUSE
          && chance != Workload.Chance.THEME
          && chance != Workload.Chance.SWITCH_OFF) {
        patterns.put(chance.name(), Pattern.compile(SIGNS.get(chance)));
      }
    }
    return patterns;
  }

  private static String formOf(Expr expr) {
    if (expr instanceof Expr.Window window) {
      return window.function().form().name();
    } else if (expr instanceof Expr.Aggregate aggregate) {
      return aggregate.form().name();
    } else if (expr instanceof Expr.Subquery subquery) {
      return subquery.form().name();
    }
    return expr instanceof Expr.Call call ? call.form().name() : "";
  }
}
