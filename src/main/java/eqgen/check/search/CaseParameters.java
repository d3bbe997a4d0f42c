package eqgen.check.search;

import com.google.common.collect.Streams;
import eqgen.core.Dice;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dataset;
import eqgen.data.RowHints;
import eqgen.data.aim.Aim;
import eqgen.data.schema.DeclaredColumn;
import eqgen.experiment.Argument;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The bind parameters of a check. A case generates them as the rows of a table, which has several
 * rows only for the sake of lists.
 */
final class CaseParameters {
  private static final int LONGEST_LIST = 4;

  private final List<DeclaredColumn> parameters;
  private final Set<String> lists;
  private final CheckDatabase database;

  /** Those for which a condition asks for NULL, as in {@code :name IS NULL OR name = :name}. */
  private final List<DeclaredColumn> optional;

  CaseParameters(Aim aim, Set<String> lists, CheckDatabase database) {
    this.parameters = aim.parameters().columns();
    this.lists = lists;
    this.database = database;
    this.optional = Sequences.filter(parameters, parameter -> isAimedAtNull(parameter, aim));
  }

  private static boolean isAimedAtNull(DeclaredColumn parameter, Aim aim) {
    RowHints.Pool pool =
        aim.usual().pools().get(new RowHints.Slot(RowHints.PARAMETERS, parameter.name()));
    return pool != null && Sequences.any(pool.aimed(), group -> group.contains(Value.NULL));
  }

  int rows() {
    return parameters.isEmpty() ? 0 : lists.isEmpty() ? 1 : LONGEST_LIST;
  }

  /**
   * A caller leaves out most of the optional filters, which together would let no row pass. It also
   * passes no NULL to a write that would be refused for it. So most cases do likewise.
   */
  Dataset withUsualNulls(Dataset data, Dice dice) {
    if ((optional.size() < 2 && !database.writes()) || dice.chance(0.3)) {
      return data;
    }
    UnaryOperator<List<Value>> change =
        row ->
            Streams.zip(parameters.stream(), row.stream(), (own, value) -> usual(own, value, dice))
                .toList();
    return data.with(RowHints.PARAMETERS, Sequences.map(data.rows(RowHints.PARAMETERS), change));
  }

  private Value usual(DeclaredColumn parameter, Value value, Dice dice) {
    if (optional.contains(parameter)) {
      return dice.below(optional.size()) > 0 ? Value.NULL : value;
    }
    return value instanceof Value.Null && database.writes()
        ? new ColumnDomain(parameter, database.dialect.schema())
            .plain().stream().findFirst().orElse(value)
        : value;
  }

  Map<String, Argument> arguments(List<List<Value>> rows, Dice dice) {
    Map<String, Argument> arguments = new LinkedHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i).name();
      List<Value> values = new ArrayList<>();
      for (List<Value> row :
          rows.subList(0, lists.contains(name) ? dice.between(0, rows.size()) : 1)) {
        if (!lists.contains(name) || !(row.get(i) instanceof Value.Null) || dice.chance(0.1)) {
          values.add(row.get(i));
        }
      }
      arguments.put(name, new Argument(values, lists.contains(name)));
    }
    return arguments;
  }
}
