package eqgen.finding;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multisets;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.edit.ScriptEdits;
import eqgen.engine.Outcome;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.generate.object.ObjectCheck;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of a file's base side, and how the equivalent side's objects of the same names differ
 * from them.
 *
 * @param tables with the rows that the base side holds
 * @param differences each value in a row that one side lacks, and each table that one side cannot
 *     read
 */
record TableComparison(List<Table> tables, Set<Mismatch> differences) {
  /** {@code value} is null if the side cannot read the table. */
  record Mismatch(SideName side, String table, @Nullable Value value) {}

  /** Reads the tables as they are before the statements under "[query]". */
  static TableComparison of(Experiment experiment, RunningBuild build) {
    List<Table> tables = new ArrayList<>();
    Set<Mismatch> differences = new HashSet<>();
    for (Table table : ScriptEdits.tables(experiment)) {
      Experiment read = experiment.withLast(Step.CompareTable.of(table));
      Outcome base = build.answer(read, SideName.BASE);
      Outcome equivalent = build.answer(read, SideName.EQUIVALENT);
      differences.addAll(mismatches(SideName.BASE, table.name(), base, equivalent));
      differences.addAll(mismatches(SideName.EQUIVALENT, table.name(), equivalent, base));
      if (base instanceof Outcome.Rows rows) {
        tables.add(typed(table.withRows(rows.rows()), build.dialect()));
      }
    }
    return new TableComparison(tables, differences);
  }

  private static List<Mismatch> mismatches(
      SideName side, String table, Outcome own, Outcome other) {
    if (!(own instanceof Outcome.Rows rows)) {
      return List.of(new Mismatch(side, table, null));
    }
    return other instanceof Outcome.Rows others
        ? Multisets.difference(HashMultiset.create(rows.rows()), HashMultiset.create(others.rows()))
            .stream()
            .flatMap(List::stream)
            .map(value -> new Mismatch(side, table, value))
            .toList()
        : List.of();
  }

  /**
   * A column has the dialect's longest type that its definition starts with, unless it names a
   * collation beyond that.
   */
  private static Table typed(Table table, Dialect dialect) {
    return table.withColumns(
        Sequences.map(
            table.columns(),
            column -> {
              String declared = Token.words(Lexer.code(column.type().sql()));
              return dialect.types().stream()
                  .filter(
                      type ->
                          !type.sql().isEmpty()
                              && declared.startsWith(Token.words(Lexer.code(type.sql())))
                              && (type.collated() || !column.type().collated()))
                  .max(Comparator.comparingInt(type -> type.sql().length()))
                  .map(type -> new Column(column.name(), type))
                  .orElse(column);
            }));
  }

  /**
   * Whether the dialect's checks find the same types and collations on both sides, in all that the
   * last query names.
   */
  boolean haveSameProperties(Experiment experiment, RunningBuild build) {
    Set<String> named =
        Lexer.code(experiment.query().text()).stream().map(Token::word).collect(toSet());
    return probes(
            Sequences.filter(tables, table -> named.contains(Token.wordOf(table.name()))),
            build.dialect())
        .map(sql -> Sequences.map(sql, line -> (Step) new Step.Read(Statement.outside(line))))
        .flatMap(
            steps ->
                IntStream.rangeClosed(1, steps.size())
                    .mapToObj(count -> experiment.withSteps(steps.subList(0, count))))
        .noneMatch(probe -> build.run(probe).verdict() instanceof Verdict.Differ);
  }

  /** The scripts by which the dialect's checks ask for the types and collations of these tables. */
  static Stream<List<String>> probes(List<Table> tables, Dialect dialect) {
    return tables.stream()
        .flatMap(table -> dialect.checks().stream().map(check -> ObjectCheck.probes(check, table)))
        .flatMap(probes -> probes.values().stream());
  }
}
