package eqgen.data.aim;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Link;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.Condition.Variable;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.ForeignKey;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Session;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Hints for generating rows that reach the conditions of some queries, and of the views and CHECKs
 * behind them. For {@code WHERE total * 2 > 100} they hold totals of 49, 50 and 51. To find them it
 * runs read-only statements made of the queries' parts, so the session must be guarded as it is for
 * the queries.
 *
 * @param usual hints under which a column that is used as a date or as JSON holds only such values
 * @param any hints for whatever the engine lets a column hold
 * @param parameters a table with a column for each bind parameter, to be filled after the others
 * @param thresholds the numbers of rows at which an answer may change, in ascending order
 */
public record Aim(
    RowHints usual, RowHints any, DeclaredTable parameters, List<Integer> thresholds) {
  private static final Set<Kind> PLAIN_VALUES_FIT =
      EnumSet.of(Kind.TEXT, Kind.BOOL, Kind.DATE, Kind.TIMESTAMP);

  /** With no queries, the hints serve to get rows past the CHECKs. */
  public static Aim at(
      List<List<Token>> queries,
      DeclaredSchema schema,
      Session session,
      SchemaRules rules,
      Literals literals) {
    return at(queries, schema, session, rules, literals, Map.of());
  }

  /** {@code types} are those that the engine gives the parameters, where it can tell. */
  public static Aim at(
      List<List<Token>> queries,
      DeclaredSchema schema,
      Session session,
      SchemaRules rules,
      Literals literals,
      Map<String, String> types) {
    ConditionFinder found = new ConditionFinder(queries, schema, rules);
    List<Condition> conditions = found.conditions;
    BoundarySolver solver =
        new BoundarySolver(new ExpressionEvaluator(session, rules, literals), rules);
    schema.tables().forEach(solver::declare);
    DeclaredTable parameters = new ParameterTypes(found, solver, types, rules).table();
    solver.declare(parameters);
    Map<Slot, ValueClassifier> classifiers = classify(solver, conditions, found.checks);
    List<Link> links = links(conditions);
    PoolBuilder pools = new PoolBuilder(classifiers, links, schema, solver);
    Map<Slot, Pool> usual = pools.build(true);
    Map<Slot, Pool> any = pools.build(false);
    for (DeclaredColumn parameter : parameters.columns()) {
      if (found.countsRows(parameter.name())) {
        Slot slot = new Slot(RowHints.PARAMETERS, parameter.name());
        usual.put(slot, PoolBuilder.ofRowCount(parameter));
        any.put(slot, PoolBuilder.ofRowCount(parameter));
      }
    }
    List<Integer> thresholds = RowCountThresholds.of(found, solver);
    GoalFinder finder = new GoalFinder(solver, classifiers, usual, thresholds, new Seed(0).dice());
    List<RowHints.WantedRows> goals = finder.all(conditions);
    List<List<RowHints.WantedRows>> valid = new ArrayList<>();
    for (MultiColumnChecks joint : MultiColumnChecks.of(found.checks, conditions, finder)) {
      if (!joint.passing().isEmpty()) {
        valid.add(joint.passing());
        goals.replaceAll(joint::completed);
      }
    }
    return new Aim(
        new RowHints(usual, links, goals, valid, found.counted),
        new RowHints(any, links, goals, valid, found.counted),
        parameters,
        thresholds);
  }

  /** Each column of the table's foreign keys, linked to the column that it points at. */
  public static List<Link> keyLinks(DeclaredTable table, DeclaredSchema schema) {
    List<Link> links = new ArrayList<>();
    for (ForeignKey key : table.foreignKeys()) {
      for (int i = 0; i < Math.min(key.columns().size(), key.parentColumns().size()); i++) {
        String target = key.parentColumns().get(i);
        Optional<Slot> from = slot(table, key.columns().get(i));
        Optional<Slot> to = schema.find(key.parent()).flatMap(parent -> slot(parent, target));
        if (from.isPresent() && to.isPresent()) {
          links.add(new Link(from.get(), to.get(), true));
        }
      }
    }
    return links;
  }

  private static Optional<Slot> slot(DeclaredTable table, String name) {
    return table.column(name).map(column -> new Slot(table.name(), column.name()));
  }

  private static Map<Slot, ValueClassifier> classify(
      BoundarySolver solver, List<Condition> conditions, List<Condition> checks) {
    SetMultimap<Slot, Condition> mentions = LinkedHashMultimap.create();
    conditions.forEach(
        condition -> condition.slots().forEach(slot -> mentions.put(slot, condition)));
    List<Value> otherLiterals =
        conditions.stream()
            .filter(condition -> !condition.isOfSchema())
            .flatMap(condition -> condition.literals().stream())
            .flatMap(
                literal ->
                    literal instanceof Value.Text
                        ? Stream.of(literal)
                        : LiteralNeighbours.nearest(literal))
            .distinct()
            .toList();
    Map<Slot, ValueClassifier> classifiers = new LinkedHashMap<>();
    for (Slot slot : solver.slots()) {
      Kind kind = solver.domain(slot).kind();
      boolean plainValuesFit = solver.flexible() || PLAIN_VALUES_FIT.contains(kind);
      if (mentions.containsKey(slot) || !plainValuesFit) {
        List<String> own =
            checks.stream()
                .filter(check -> check.slots().equals(List.of(slot)))
                .map(check -> check.left().sql())
                .toList();
        List<Value> literals =
            slot.table().equals(RowHints.PARAMETERS)
                ? Sequences.concat(allowedBeside(mentions.get(slot), conditions), otherLiterals)
                : otherLiterals;
        classifiers.put(
            slot,
            new ValueClassifier(slot, solver, List.copyOf(mentions.get(slot)), own, literals));
      }
    }
    return classifiers;
  }

  /**
   * What the schema allows in the columns that these conditions test, such as the labels of an
   * enum.
   */
  private static List<Value> allowedBeside(Set<Condition> uses, List<Condition> all) {
    Set<Slot> slots = uses.stream().flatMap(use -> use.slots().stream()).collect(toSet());
    return all.stream()
        .filter(check -> check.isOfSchema() && !Collections.disjoint(slots, check.slots()))
        .flatMap(condition -> condition.literals().stream())
        .toList();
  }

  /** The pairs of columns that are compared with each other, as in {@code a.id = b.a_id}. */
  private static List<Link> links(List<Condition> conditions) {
    Set<Link> links = new LinkedHashSet<>();
    for (Condition condition : conditions) {
      boolean equal =
          condition.test() == Condition.Test.IN
              || (condition.test() == Condition.Test.EQUAL
                  && condition.wanted()
                  && !condition.operator().matches("<>|!="));
      for (Condition.Term right : condition.rights()) {
        if (condition.left().variables().size() == 1 && right.variables().size() == 1) {
          Variable first =
              condition.variables().get(condition.left().variables().iterator().next());
          Variable second = condition.variables().get(right.variables().iterator().next());
          if (first.isCell() && second.isCell() && !first.slot().equals(second.slot())) {
            links.add(new Link(first.slot(), second.slot(), equal && condition.isPlain()));
          }
        }
      }
    }
    return List.copyOf(links);
  }
}
