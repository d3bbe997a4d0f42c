package eqgen.fuzz.triage;

import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.dialect.Literals;
import eqgen.experiment.Difference;
import eqgen.experiment.Verdict;
import eqgen.fuzz.object.ObjectCheck;
import eqgen.fuzz.object.Sides;
import eqgen.fuzz.workload.QuerySource;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import java.util.List;
import java.util.stream.Stream;

/**
 * A difference that may be a bug, with all that it takes to show it again.
 *
 * @param earlier statements that both sides run before the query
 */
public record Suspect(Sides sides, List<String> earlier, QuerySource.Draft query, Difference kind) {

  /** A suspect, and the difference that it showed. */
  public record Seen(Suspect suspect, Verdict.Differ verdict) {}

  /** What the object check turned up, which must be differing rows or a fault. */
  public static Seen of(Sides sides, ObjectCheck.Result result) {
    if (result instanceof ObjectCheck.RowsDiffer differ) {
      return new Seen(
          new Suspect(sides, List.of(), readAll(differ.object().table()), Difference.OBJECT),
          differ.verdict());
    }
    ObjectCheck.Fault fault = (ObjectCheck.Fault) result;
    List<String> sql = fault.statements();
    QuerySource.Draft query =
        QuerySource.Draft.outside(sql.isEmpty() ? "SELECT 1" : Sequences.last(sql));
    return new Seen(
        new Suspect(
            sides, sql.subList(0, Math.max(0, sql.size() - 1)), query, fault.verdict().kind()),
        fault.verdict());
  }

  public static QuerySource.Draft readAll(Table table) {
    List<Query.Output> outputs =
        table.columns().stream()
            .map(column -> new Query.Output(new Expr.Ref("", column.name()), column.name()))
            .toList();
    Query query = Query.Select.of(outputs, new From.Named(table.name(), table.name()), null);
    return new QuerySource.Draft(Printer.print(query), false, query);
  }

  /** Whether showing it costs a new process or a whole time-out. */
  boolean isCostly() {
    return kind == Difference.CRASH || kind == Difference.HANG;
  }

  Suspect with(Sides others) {
    return new Suspect(others, earlier, query, kind);
  }

  Suspect with(QuerySource.Draft other) {
    return new Suspect(sides, earlier, other, kind);
  }

  Suspect after(List<String> others) {
    return new Suspect(sides, others, query, kind);
  }

  List<String> baseScript(Literals literals) {
    return Stream.concat(sides.baseScript(literals).stream(), earlier.stream()).toList();
  }

  List<String> equivalentScript() {
    return Stream.concat(sides.equivalentScript().stream(), earlier.stream()).toList();
  }
}
