package eqgen.check;

import com.google.common.collect.Streams;
import eqgen.check.search.Agreement;
import eqgen.check.search.CaseSearch;
import eqgen.check.search.CheckDatabase;
import eqgen.check.search.CheckResult;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.data.Dataset;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Dialect;
import eqgen.experiment.Comparison;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.experiment.file.FindingFile;
import eqgen.input.check.Pair;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes a check's smallest case as a finding, which {@code replay} can run, and as a script for
 * the user's own database.
 */
record WitnessFile(
    PreparedEngine engine,
    CheckDatabase database,
    List<PreparedEngine.SideScript> scripts,
    Pair pair,
    boolean ported) {
  CheckResult.Witness of(CaseSearch.Smallest smallest, String what) {
    List<String> inserts = Sequences.map(smallest.inserts(), this::asWritten);
    return new CheckResult.Witness(
        smallest.shown(),
        inserts,
        script(smallest.run(), inserts),
        finding(smallest.run(), smallest.inserts(), what));
  }

  private String asWritten(String insert) {
    String sql = insert;
    for (DeclaredTable table : database.schema().tables()) {
      sql =
          sql.replace(
              "INSERT INTO " + table.sql() + " (",
              "INSERT INTO " + engine.guard.twins().asWritten(table) + " (");
    }
    return sql;
  }

  /** The rows, and then both sides with the values of their parameters written in. */
  private String script(Observation seen, List<String> inserts) {
    List<String> lines = new ArrayList<>(Sequences.map(inserts, sql -> sql + ";"));
    for (SideName side : SideName.values()) {
      if (side == SideName.EQUIVALENT && !pair.migration().isBlank()) {
        lines.add(
            "\n-- the migration\n" + pair.migration().strip().replaceFirst("(?<!;)\\z", "\n;"));
      }
      lines.add(
          side == SideName.BASE
              ? "\n-- left"
              : ported ? "\n-- right, on the other engine" : "\n-- right");
      String asked = seen.experiment().last().statement(side).text();
      List<String> own =
          Sequences.map(
              asked.equals(database.query(side).statement().text())
                  ? Sequences.map(scripts.get(side == SideName.BASE ? 0 : 1).written(), Token::join)
                  : List.of(asked),
              sql -> withLiterals(sql, seen));
      Stream<String> statements =
          !database.writes()
              ? own.stream()
              : Streams.concat(
                  Stream.of("BEGIN"),
                  own.stream(),
                  database.effects().differing(seen).stream()
                      .map(table -> "SELECT * FROM " + engine.guard.twins().asWritten(table)),
                  Stream.of("ROLLBACK"));
      statements.forEach(sql -> lines.add(sql + ";"));
    }
    return String.join("\n", lines).strip();
  }

  private String withLiterals(String sql, Observation seen) {
    return database.effects().binder().withLiterals(sql, seen.experiment().last().arguments());
  }

  private FindingFile finding(Observation seen, List<String> inserts, String what) {
    Dialect dialect = engine.dialect;
    Comparison.Policy policy = database.policy();
    Function<SideName, List<String>> lines =
        side ->
            Sequences.concat(
                side == SideName.BASE ? List.of() : database.effects().migration(),
                statements(seen, side));
    Function<SideName, Side> sides =
        side ->
            Side.EMPTY.withSetup(
                Sequences.concat(
                    Sequences.concat(engine.statements(), inserts),
                    Sequences.without(lines.apply(side), lines.apply(side).size() - 1)));
    Function<SideName, Statement> written =
        side -> Statement.outside(Sequences.last(lines.apply(side)));
    Map<String, List<String>> header = new LinkedHashMap<>();
    header.put("engine", List.of(dialect.name()));
    header.put("version", List.of(engine.version));
    header.put(
        "kind",
        List.of(
            Words.of(
                seen.verdict() instanceof Verdict.Differ ? seen.kind() : Difference.WRONG_ROWS)));
    header.put("oracle", List.of(FindingFile.CHECK));
    header.put("what", List.of(what));
    header.putAll(
        FindingFile.answers(
            seen.base(), seen.equivalent(), seen.experiment().last().question(policy)));
    if (policy != Comparison.Policy.BY_VALUE) {
      header.put("compare", List.of(Words.of(policy)));
    }
    Function<SideName, List<String>> counted =
        side -> List.of(Directive.COUNT.line(), written.apply(side).text());
    Step last =
        Agreement.of(seen) == Agreement.ROW_COUNT_ONLY
            ? new Step.AsWritten(counted.apply(SideName.BASE), counted.apply(SideName.EQUIVALENT))
            : new Step.Read(
                written.apply(SideName.BASE), written.apply(SideName.EQUIVALENT), Map.of());
    return FindingFile.of(
        header,
        new Experiment(
            Dataset.EMPTY,
            sides.apply(SideName.BASE),
            sides.apply(SideName.EQUIVALENT),
            List.of(last)),
        Sequences.concat(dialect.connector().init(), dialect.schema().query().defaults()));
  }

  /** A script ends in a read of a table that the two leave differently, if there is one. */
  private List<String> statements(Observation seen, SideName side) {
    return !database.writes()
        ? List.of(withLiterals(seen.experiment().last().statement(side).text(), seen))
        : Stream.concat(
                database.query(side).script().stream().map(sql -> withLiterals(sql, seen)),
                database.effects().differing(seen).stream().limit(1).map(database.effects()::read))
            .toList();
  }
}
