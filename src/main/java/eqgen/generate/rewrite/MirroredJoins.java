package eqgen.generate.rewrite;

import static java.util.Objects.requireNonNull;

import eqgen.core.Sequences;
import eqgen.dialect.RewriteRules;
import eqgen.sql.From;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.List;
import java.util.Map;

/** Swaps the sides of joins: {@code a LEFT JOIN b ON p} becomes {@code b RIGHT JOIN a ON p}. */
record MirroredJoins() implements InPlace {
  @Override
  public String name() {
    return "joins with their sides swapped";
  }

  @Override
  public double weight(RewriteRules rules) {
    return 1;
  }

  @Override
  public Query rewritten(Query query, Context context) {
    Map<String, String> mirrors = context.rules().mirrors();
    List<From> froms = Trees.froms(query);
    // If two tables have a column that a later USING names, SQLite takes the first of them.
    return froms.size() == 1
            || Sequences.any(froms, from -> from instanceof From.Join join && join.mergesColumns())
        ? query
        : Trees.rewriteFroms(
            query,
            from ->
                from instanceof From.Join join
                        && join.on() != null
                        && !mirrors.getOrDefault(join.operator(), "").isEmpty()
                        && Sequences.all(join.leaves(), MirroredJoins::standsAlone)
                    ? new From.Join(
                        /* left= */ join.right(),
                        requireNonNull(mirrors.get(join.operator())),
                        /* right= */ join.left(),
                        join.on(),
                        List.of())
                    : from);
  }

  static boolean standsAlone(From leaf) {
    return leaf instanceof From.Named
        || (leaf instanceof From.Derived derived && !derived.lateral());
  }
}
