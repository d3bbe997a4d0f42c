package eqgen.check.search;

import com.google.common.collect.Collections2;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.Argument;
import eqgen.experiment.Observation;
import eqgen.input.check.ParameterBinder;
import eqgen.input.check.UserQuery;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs a side that is more than one query on the rows that are loaded: a script that writes, or a
 * query after a migration. The caller rolls back.
 *
 * @param ignored the columns that are not compared, by the name of their table
 * @param countsRows whether the number of rows that a write affects is part of its answer
 * @param seeds whether random defaults may get the same seed on both sides; not if the scripts use
 *     chance themselves
 */
public record Effects(
    Session session,
    ParameterBinder binder,
    DeclaredSchema schema,
    List<String> migration,
    SetMultimap<String, String> ignored,
    boolean countsRows,
    boolean seeds) {
  /**
   * Each row of a script's answer begins with this, with {@link #AFFECTED}, or with the name of the
   * table that holds it.
   */
  public static final String RETURNED = "(returned)";

  public static final String AFFECTED = "(affected)";

  /**
   * Where generated ids start: those that triggers take while a case is loaded, and those of the
   * script.
   */
  private static final int FIRST_ID_OF_LOAD = 500;

  private static final int FIRST_ID_OF_SCRIPT = 1000;

  public Outcome migrate(Duration timeout) {
    for (String sql : migration) {
      if (session.run(sql, timeout) instanceof Outcome.Failure failure) {
        return new Outcome.Failure(
            failure.errorClass(), "the migration fails: " + failure.message());
      }
    }
    return Outcome.Rows.NONE;
  }

  /** Each side loads the rows anew, and must find the same ones that triggers have added. */
  void beforeLoad(Duration timeout) {
    resetCounters(FIRST_ID_OF_LOAD, timeout);
  }

  private void resetCounters(int first, Duration timeout) {
    SchemaRules.Querying rules = binder.rules();
    Sequences.concat(rules.resetCounters(), seeds ? rules.seed() : List.of())
        .forEach(sql -> session.run(sql.replace("{0}", Integer.toString(first)), timeout));
  }

  /** The rows that the script returns, then those that it leaves in the tables. */
  Outcome ofScript(UserQuery query, Map<String, Argument> arguments, Duration timeout) {
    resetCounters(FIRST_ID_OF_SCRIPT, timeout);
    List<List<Value>> all = new ArrayList<>();
    long nextId = FIRST_ID_OF_SCRIPT;
    for (String sql : query.script()) {
      List<String> columns = query.returned().get(sql);
      boolean inserts = sql.matches("(?is)(insert|replace).*");
      if (inserts && !binder.rules().nextId().isEmpty()) {
        session.run(binder.rules().nextId().replace("{0}", Long.toString(nextId)), timeout);
      }
      Outcome outcome =
          columns == null
              ? session.count(binder.withLiterals(sql, arguments), timeout)
              : binder.run(sql, arguments, timeout);
      if (!(outcome instanceof Outcome.Rows answer)) {
        return outcome;
      }
      if (columns != null) {
        answer.rows().forEach(row -> all.add(tagged(RETURNED, withoutIgnored(row, columns))));
      } else {
        nextId +=
            inserts && answer.rows().get(0).get(0) instanceof Value.Int count
                ? count.value().longValue()
                : 0;
        all.addAll(countsRows ? List.of(tagged(AFFECTED, answer.rows().get(0))) : List.of());
      }
    }
    Outcome tables = tables(timeout);
    return tables instanceof Outcome.Rows left
        ? new Outcome.Rows(Sequences.concat(all, left.rows()))
        : tables;
  }

  /** The rows of all tables. */
  Outcome tables(Duration timeout) {
    List<List<Value>> all = new ArrayList<>();
    for (DeclaredTable table : schema.tables()) {
      Outcome outcome = session.run(read(table), timeout);
      if (!(outcome instanceof Outcome.Rows answer)) {
        return outcome;
      }
      answer.rows().forEach(row -> all.add(tagged(table.name(), row)));
    }
    return new Outcome.Rows(all);
  }

  /** The query for what is compared of the table. */
  public String read(DeclaredTable table) {
    String columns =
        ignored.containsKey(table.name())
            ? String.join(", ", Sequences.map(compared(table), DeclaredColumn::sql))
            : "*";
    return "SELECT " + (columns.isEmpty() ? "1" : columns) + " FROM " + table.sql();
  }

  private List<DeclaredColumn> compared(DeclaredTable table) {
    return Sequences.filter(
        table.columns(), column -> !ignored.containsEntry(table.name(), column.name()));
  }

  private <T> List<T> withoutIgnored(List<T> row, List<String> columns) {
    return columns.size() != row.size()
        ? row
        : IntStream.range(0, row.size())
            .filter(i -> !ignored.containsValue(columns.get(i)))
            .mapToObj(row::get)
            .toList();
  }

  /** The names of the columns in the script's answer, by the word that begins the rows. */
  Map<String, List<String>> headings(UserQuery query) {
    Map<String, List<String>> headings = new LinkedHashMap<>(Map.of(AFFECTED, List.of("rows")));
    for (List<String> columns : query.returned().values()) {
      headings.put(RETURNED, withoutIgnored(columns, columns));
    }
    for (DeclaredTable table : schema.tables()) {
      headings.put(table.name(), Sequences.map(compared(table), DeclaredColumn::name));
    }
    return headings;
  }

  private static List<Value> tagged(String tag, List<Value> row) {
    return Sequences.concat(List.of(new Value.Other(tag)), row);
  }

  /** The part of a script's answer whose rows begin with such a word. */
  public static Multiset<List<Value>> part(Outcome outcome, Predicate<String> tag) {
    Multiset<List<Value>> part = HashMultiset.create();
    if (outcome instanceof Outcome.Rows answer) {
      for (List<Value> row : answer.rows()) {
        if (!row.isEmpty() && row.get(0) instanceof Value.Other first && tag.test(first.text())) {
          part.add(row);
        }
      }
    }
    return part;
  }

  static boolean differInCountAlone(Observation seen) {
    Predicate<String> isCount = AFFECTED::equals;
    return Stream.of(seen.base(), seen.equivalent())
            .noneMatch(outcome -> part(outcome, isCount).isEmpty())
        && part(seen.base(), isCount.negate()).equals(part(seen.equivalent(), isCount.negate()));
  }

  /** The tables that the two scripts leave with different rows. */
  public List<DeclaredTable> differing(Observation seen) {
    return Sequences.filter(
        schema.tables(),
        table ->
            !part(seen.base(), table.name()::equals)
                .equals(part(seen.equivalent(), table.name()::equals)));
  }

  /**
   * The columns, each as TABLE.COLUMN, without which the scripts leave the same tables, if the
   * scripts name none of them. Such a column gets its values from a default or a trigger.
   */
  public List<String> generatedDifferences(Observation seen, Set<String> named) {
    List<String> found = new ArrayList<>();
    for (DeclaredTable table : differing(seen)) {
      List<DeclaredColumn> columns = compared(table);
      Predicate<List<DeclaredColumn>> agreeOn =
          some -> left(seen.base(), table, some).equals(left(seen.equivalent(), table, some));
      List<DeclaredColumn> kept =
          new ArrayList<>(
              Sequences.filter(
                  columns, column -> named.contains(column.name().toLowerCase(Locale.ROOT))));
      if (!agreeOn.test(kept)) {
        return List.of();
      }
      for (DeclaredColumn column : Sequences.filter(columns, own -> !kept.contains(own))) {
        if (agreeOn.test(Sequences.concat(kept, List.of(column)))) {
          kept.add(column);
        } else {
          found.add(table.name() + "." + column.name());
        }
      }
    }
    return found;
  }

  /** Those columns of the rows that a script has left in the table. */
  private Multiset<List<Value>> left(
      Outcome answer, DeclaredTable table, List<DeclaredColumn> columns) {
    List<Integer> places = Sequences.map(columns, compared(table)::indexOf);
    return HashMultiset.create(
        Collections2.transform(
            part(answer, table.name()::equals), row -> Sequences.map(places, i -> row.get(1 + i))));
  }
}
