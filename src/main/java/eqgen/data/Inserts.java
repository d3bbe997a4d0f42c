package eqgen.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Multimaps;
import eqgen.data.Dataset.Row;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes rows as INSERTs, in an order that their foreign keys allow. */
public final class Inserts {
  private final SchemaRules.Loading rules;
  private final Literals literals;
  private final References references;
  private final Map<String, InsertHead> targets = new HashMap<>();

  /** {@code head} is an INSERT up to its rows. */
  private record InsertHead(String head, List<DeclaredColumn> columns, boolean refersToItself) {}

  public Inserts(DeclaredSchema schema, SchemaRules rules, Literals literals) {
    this.rules = rules.load();
    this.literals = literals;
    this.references = new References(schema);
    for (DeclaredTable table : schema.tables()) {
      List<DeclaredColumn> columns = table.columns();
      boolean identity =
          columns.stream().anyMatch(column -> column.origin() == DeclaredColumn.Filling.IDENTITY);
      String head =
          columns.stream()
              .filter(column -> !column.generated())
              .map(DeclaredColumn::sql)
              .collect(
                  joining(
                      ", ",
                      "INSERT INTO " + table.sql() + " (",
                      identity ? ") " + rules.load().overriding() + " VALUES " : ") VALUES "));
      boolean refersToItself =
          table.foreignKeys().stream().anyMatch(key -> key.parent().equals(table.name()));
      targets.put(table.name(), new InsertHead(head, columns, refersToItself));
    }
  }

  public References references() {
    return references;
  }

  /** Statements for people: one for each row, and a transaction only if a circle needs one. */
  public List<String> script(Dataset data) {
    List<String> statements = new ArrayList<>();
    references.steps(data).forEach(step -> statements.addAll(statements(step)));
    if (!Collections.disjoint(statements, rules.defer())) {
      statements.addAll(0, rules.begin());
      statements.addAll(rules.commit());
    }
    return statements;
  }

  /** As few statements as will do. */
  List<String> batched(List<List<Row>> steps) {
    List<String> statements = new ArrayList<>();
    List<Row> batch = new ArrayList<>();
    for (List<Row> step : steps) {
      Row row = step.get(0);
      // An engine without cycles looks for a parent before the statement has added it.
      boolean joins =
          step.size() == 1
              && !batch.isEmpty()
              && batch.get(0).table().equals(row.table())
              && (rules.cycles() != SchemaRules.Cycles.NONE || !target(row).refersToItself());
      if (!joins && !batch.isEmpty()) {
        statements.add(insert(batch));
        batch.clear();
      }
      if (step.size() == 1) {
        batch.add(row);
      } else {
        statements.addAll(statements(step));
      }
    }
    if (!batch.isEmpty()) {
      statements.add(insert(batch));
    }
    return statements;
  }

  List<String> statements(List<Row> step) {
    List<String> inserts =
        Multimaps.index(step, Row::table).asMap().values().stream()
            .map(rows -> insert(List.copyOf(rows)))
            .toList();
    if (step.size() == 1
        || (inserts.size() == 1 && rules.cycles() != SchemaRules.Cycles.UNCHECKED)) {
      return inserts;
    } else if (rules.cycles() == SchemaRules.Cycles.ONE_STATEMENT) {
      return List.of(
          IntStream.range(1, inserts.size())
              .mapToObj(i -> "circle" + i + " AS (" + inserts.get(i) + ")")
              .collect(joining(", ", "WITH ", " " + inserts.get(0))));
    }
    return Stream.concat(rules.defer().stream(), inserts.stream()).toList();
  }

  private InsertHead target(Row row) {
    return requireNonNull(targets.get(row.table()));
  }

  private String insert(List<Row> rows) {
    InsertHead target = target(rows.get(0));
    StringBuilder sql = new StringBuilder(target.head());
    for (int i = 0; i < rows.size(); i++) {
      String separator = i == 0 ? "(" : ", (";
      for (int column = 0; column < target.columns().size(); column++) {
        if (!target.columns().get(column).generated()) {
          sql.append(separator).append(literals.sql(rows.get(i).values().get(column)));
          separator = ", ";
        }
      }
      sql.append(')');
    }
    return sql.toString();
  }
}
