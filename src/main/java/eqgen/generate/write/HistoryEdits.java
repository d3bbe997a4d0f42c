package eqgen.generate.write;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.dialect.Dialect;
import eqgen.dialect.WriteForm;
import eqgen.edit.Edits;
import eqgen.edit.ExprEdits;
import eqgen.edit.QueryEdits;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.sql.Operators;
import eqgen.sql.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Histories with one statement made smaller. {@link History#proven} must pass each. */
public record HistoryEdits(Dialect dialect) {
  /** A step that begins something goes together with the one that ends it. */
  public static List<Experiment> fewerPairs(Experiment experiment) {
    return experiment.earlier().stream()
        .flatMap(
            step ->
                step instanceof RoutineStep own && own.ending() ? Stream.of(own) : Stream.empty())
        .map(
            ending ->
                experiment.withSteps(
                    Sequences.concat(
                        Sequences.filter(
                            experiment.earlier(),
                            step ->
                                !(step instanceof RoutineStep own
                                    && own.texts().equals(ending.texts()))),
                        List.of(experiment.last()))))
        .toList();
  }

  /** A fault that shows in a write may be one of reading, and then needs no write. */
  public static List<Experiment> asQuery(Experiment experiment) {
    if (!(experiment.last() instanceof WriteStep last)) {
      return List.of();
    }
    Write.Inserted inserted = last.write().inserted();
    return Stream.concat(
            Stream.of(last.write().reading()),
            Stream.ofNullable(inserted == null ? null : inserted.query()))
        .map(query -> experiment.withLast(new Step.Read(Statement.generated(query, false))))
        .toList();
  }

  public static List<Experiment> fewerConstraints(Experiment experiment) {
    Function<Column, List<Column>> inColumn =
        column -> Sequences.map(Edits.removals(column.constraints()), column::withConstraints);
    return Lists.transform(
        Edits.inEach(
            experiment.data().asTables(),
            table -> Sequences.map(Edits.inEach(table.columns(), inColumn), table::withColumns)),
        tables -> experiment.withData(Dataset.ofTables(tables)));
  }

  public List<Experiment> smallerSteps(Experiment experiment) {
    return Lists.transform(
        Edits.inEach(experiment.steps(), step -> smaller(step, step == experiment.last())),
        experiment::withSteps);
  }

  private List<Step> smaller(Step step, boolean last) {
    List<Step> edits = new ArrayList<>();
    if (step instanceof WriteStep own) {
      // The last step's check is what shows the difference.
      edits.add(
          last && own.check() != WriteStep.Check.OUTCOME
              ? own
              : own.with(WriteStep.Check.OUTCOME, null));
      smaller(own.write()).forEach(write -> edits.add(own.with(write)));
      if (own.around() != null && !own.when().equals(Operators.TRUE)) {
        Sequences.concat(List.of(Operators.TRUE), ExprEdits.smaller(own.when()))
            .forEach(less -> edits.add(own.withCondition(less)));
      }
    } else if (step instanceof RoutineStep own) {
      own.writes()
          .keySet()
          .forEach(
              slot ->
                  edits.add(
                      own.with(
                          own.table(),
                          own.fragments(),
                          new TreeMap<>(
                              Maps.filterKeys(own.writes(), name -> !name.equals(slot))))));
      own.writes()
          .forEach(
              (slot, write) ->
                  smaller(write)
                      .forEach(
                          less ->
                              edits.add(
                                  own.with(
                                      own.table(),
                                      own.fragments(),
                                      with(own.writes(), slot, less)))));
      own.fragments()
          .forEach(
              (slot, expr) ->
                  ExprEdits.smaller(expr)
                      .forEach(
                          less ->
                              edits.add(
                                  own.with(
                                      own.table(),
                                      with(own.fragments(), slot, less),
                                      own.writes()))));
      UnaryOperator<List<String>> certain =
          lines -> Sequences.filter(lines, line -> !Directive.MAY_FAIL.is(line));
      edits.add(
          own.with(
              own.routine()
                  .withSql(
                      certain.apply(own.routine().sql()), certain.apply(own.routine().later()))));
    }
    return edits;
  }

  private static <T> Map<String, T> with(Map<String, T> map, String key, T value) {
    Map<String, T> changed = new TreeMap<>(map);
    changed.put(key, value);
    return changed;
  }

  private List<Write> smaller(Write write) {
    List<Write> edits = new ArrayList<>();
    Write.Changes target = write.target();
    Write alone =
        write.with(
            new Write.Changes(
                target.assignments(), target.taken(), target.where(), null, target.keys()));
    for (WriteForm form : dialect.writes().forms()) {
      if (form.name().equals(write.form().name())) {
        break;
      }
      // An upsert that meets no conflict may as well be an INSERT.
      Write fitted =
          !form.effect().assigns() && form.effect().inserts()
              ? write.with(Write.Changes.NONE)
              : form.has("partner") ? write : alone;
      if (form.effect() == write.effect()
          || (form.effect() == WriteForm.Effect.INSERT && write.effect().inserts())) {
        edits.add(fitted.with(form.settled(options -> options.get(0))));
      }
    }
    edits.add(
        new Write(write.form(), write.table(), write.inserted(), target, write.returned(), false));
    if (write.form().returnsRows()) {
      Sequences.concat(
              Edits.removals(write.returned()), Edits.inEach(write.returned(), ExprEdits::smaller))
          .forEach(less -> edits.add(write.withReturned(less)));
    }
    edits.add(write.with(target.with(target.assignments(), null)));
    edits.add(
        write.with(
            new Write.Changes(
                target.assignments(), target.taken(), target.where(), target.partner(), null)));
    Edits.removals(target.assignments())
        .forEach(fewer -> edits.add(write.with(target.with(fewer, target.where()))));
    Edits.removals(target.taken())
        .forEach(
            fewer ->
                edits.add(
                    write.with(
                        new Write.Changes(
                            target.assignments(),
                            fewer,
                            target.where(),
                            target.partner(),
                            target.keys()))));
    Query.Select reading = write.reading();
    for (Query less : ExprEdits.of(reading)) {
      if (less instanceof Query.Select select && select.from().equals(reading.from())) {
        edits.add(write.withReading(select));
      }
    }
    Write.Inserted inserted = write.inserted();
    if (inserted != null) {
      inserted.columns().forEach(column -> edits.add(write.withoutInserted(column)));
      smaller(inserted, write.table()).forEach(less -> edits.add(write.with(less)));
    }
    return edits;
  }

  private List<Write.Inserted> smaller(Write.Inserted inserted, Table table) {
    Query query = inserted.query();
    if (query == null) {
      return Stream.concat(
              Edits.removals(inserted.values()).stream(),
              Edits.inEach(inserted.values(), row -> Edits.inEach(row, ExprEdits::smaller))
                  .stream())
          .map(rows -> new Write.Inserted(inserted.columns(), rows, null))
          .toList();
    }
    List<Write.Inserted> edits = new ArrayList<>();
    // Any row may do as well as those of the query.
    for (List<Value> row : Iterables.limit(table.rows(), 2)) {
      edits.add(
          new Write.Inserted(
              inserted.columns(),
              List.of(
                  Sequences.map(
                      inserted.columns(),
                      name -> {
                        Column column = table.column(name).orElseThrow();
                        return dialect
                            .literals()
                            .literal(
                                column.type().kind(), row.get(table.columns().indexOf(column)));
                      })),
              null));
    }
    Sequences.concat(QueryEdits.ofStructure(query), ExprEdits.of(query))
        .forEach(less -> edits.add(new Write.Inserted(inserted.columns(), List.of(), less)));
    return edits;
  }
}
