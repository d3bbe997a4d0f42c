package eqgen.check;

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
    for (DeclaredTable table : database.effects.schema().tables()) {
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
      lines.addAll(Sequences.map(database.writes() ? undone(own, seen) : own, sql -> sql + ";"));
    }
    return String.join("\n", lines).strip();
  }

  /** The writes, a read of each table that the two sides leave differently, and a rollback. */
  private List<String> undone(List<String> writes, Observation seen) {
    List<String> all = new ArrayList<>(List.of("BEGIN"));
    all.addAll(writes);
    for (DeclaredTable table : database.effects.differing(seen)) {
      all.add("SELECT * FROM " + engine.guard.twins().asWritten(table));
    }
    all.add("ROLLBACK");
    return all;
  }

  private String withLiterals(String sql, Observation seen) {
    return database.effects.binder().withLiterals(sql, seen.experiment().last().arguments());
  }

  private FindingFile finding(Observation seen, List<String> inserts, String what) {
    Dialect dialect = engine.dialect;
    Comparison.Policy policy = database.policy();
    List<String> left = statements(seen, SideName.BASE);
    List<String> right =
        Sequences.concat(database.effects.migration(), statements(seen, SideName.EQUIVALENT));
    Difference kind =
        seen.verdict() instanceof Verdict.Differ ? seen.kind() : Difference.WRONG_ROWS;
    Map<String, List<String>> header = new LinkedHashMap<>();
    header.put("engine", List.of(dialect.name()));
    header.put("version", List.of(engine.version));
    header.put("kind", List.of(Words.of(kind)));
    header.put("oracle", List.of(FindingFile.CHECK));
    header.put("what", List.of(what));
    header.putAll(
        FindingFile.answers(
            seen.base(), seen.equivalent(), seen.experiment().last().question(policy)));
    if (policy != Comparison.Policy.BY_VALUE) {
      header.put("compare", List.of(Words.of(policy)));
    }
    Statement first = Statement.outside(Sequences.last(left));
    Statement second = Statement.outside(Sequences.last(right));
    String count = Directive.COUNT.line();
    Step last =
        Agreement.of(seen) == Agreement.ROW_COUNT_ONLY
            ? new Step.AsWritten(List.of(count, first.text()), List.of(count, second.text()))
            : new Step.Read(first, second, Map.of());
    return FindingFile.of(
        header,
        new Experiment(Dataset.EMPTY, side(inserts, left), side(inserts, right), List.of(last)),
        Sequences.concat(dialect.connector().init(), dialect.schema().query().defaults()));
  }

  /** All but the last of the statements are part of its set-up. */
  private Side side(List<String> inserts, List<String> statements) {
    List<String> filled = Sequences.concat(engine.statements(), inserts);
    return Side.EMPTY.withSetup(
        Sequences.concat(filled, statements.subList(0, statements.size() - 1)));
  }

  /** A script ends in a read of a table that the two leave differently, if there is one. */
  private List<String> statements(Observation seen, SideName side) {
    return !database.writes()
        ? List.of(withLiterals(seen.experiment().last().statement(side).text(), seen))
        : Stream.concat(
                database.query(side).script().stream().map(sql -> withLiterals(sql, seen)),
                database.effects.differing(seen).stream().limit(1).map(database.effects::read))
            .toList();
  }
}
