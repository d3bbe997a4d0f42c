package eqgen.data.aim;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.Condition.Variable;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Session;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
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
    DeclaredTable parameters =
        parameters(queries, found, new ParameterTypes(solver, conditions, types, rules));
    solver.declare(parameters);
    Map<Slot, ValueClassifier> classifiers = classify(solver, conditions, found.checks);
    List<RowHints.Link> links = links(conditions);
    Map<Slot, Pool> usual = PoolBuilder.of(classifiers, true, links, schema, solver);
    Map<Slot, Pool> any = PoolBuilder.of(classifiers, false, links, schema, solver);
    Pool few =
        new Pool(List.of(LongStream.of(1, 2, 3, 0, 4).mapToObj(Value::of).toList()), List.of());
    for (DeclaredColumn count :
        Sequences.filter(parameters.columns(), parameter -> countsRows(parameter.name(), found))) {
      Pool pool =
          count.notNull()
              ? few
              : new Pool(
                  Sequences.concat(few.groups(), List.of(List.of(Value.NULL))),
                  List.of(List.of(Value.NULL)));
      usual.put(new Slot(RowHints.PARAMETERS, count.name()), pool);
      any.put(new Slot(RowHints.PARAMETERS, count.name()), pool);
    }

    Dice dice = new Seed(0).dice();
    List<Integer> thresholds = RowCountThresholds.of(found, solver);
    GoalFinder finder = new GoalFinder(solver, classifiers, usual, thresholds, dice);
    List<RowHints.WantedRows> goals = finder.all(conditions);
    List<List<RowHints.WantedRows>> valid = new ArrayList<>();
    for (MultiColumnChecks joint :
        MultiColumnChecks.of(found.checks, conditions, solver, finder, dice)) {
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

  private static DeclaredTable parameters(
      List<List<Token>> queries, ConditionFinder found, ParameterTypes types) {

    List<DeclaredColumn> columns =
        parameterNames(queries).stream()
            .map(
                name ->
                    types.of(
                        name,
                        countsRows(name, found),
                        found.optionalCounts.contains(Token.spelledAsParameter(name))))
            .toList();
    return new DeclaredTable(
        RowHints.PARAMETERS,
        "eqgen_parameters",
        false,
        columns,
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  private static boolean countsRows(String parameter, ConditionFinder found) {
    return Sequences.any(
        found.rowCounts, counts -> counts.contains(Token.spelledAsParameter(parameter)));
  }

  static List<String> parameterNames(List<List<Token>> tokens) {
    return tokens.stream()
        .flatMap(List::stream)
        .map(Token::parameterName)
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }

  private static Map<Slot, ValueClassifier> classify(
      BoundarySolver solver, List<Condition> conditions, List<Condition> checks) {
    SetMultimap<Slot, Condition> mentions = LinkedHashMultimap.create();
    conditions.forEach(
        condition -> condition.slots().forEach(slot -> mentions.put(slot, condition)));
    List<Value> otherLiterals =
        conditions.stream()
            .filter(condition -> condition.source() != Condition.SCHEMA)
            .flatMap(condition -> condition.literals().stream())
            .flatMap(
                literal ->
                    literal instanceof Value.Text
                        ? Stream.of(literal)
                        : ColumnDomain.number(literal).stream()
                            .flatMap(
                                number ->
                                    LiteralNeighbours.neighbours(number, false).stream().limit(4)))
            .distinct()
            .toList();
    Map<Slot, ValueClassifier> classifiers = new LinkedHashMap<>();
    for (Slot slot : solver.slots()) {
      Kind kind = solver.domain(slot).kind();
      boolean plainValuesFit =
          solver.flexible()
              || kind == Kind.TEXT
              || kind == Kind.BOOL
              || kind == Kind.DATE
              || kind == Kind.TIMESTAMP;
      if (mentions.containsKey(slot) || !plainValuesFit) {
        List<String> own =
            checks.stream()
                .filter(check -> check.slots().equals(List.of(slot)))
                .map(check -> check.left().sql())
                .toList();
        classifiers.put(
            slot,
            new ValueClassifier(
                slot,
                solver,
                List.copyOf(mentions.get(slot)),
                own,
                slot.table().equals(RowHints.PARAMETERS)
                    ? Sequences.concat(allowedBeside(mentions.get(slot), conditions), otherLiterals)
                    : otherLiterals));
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
        .filter(
            condition ->
                condition.source() == Condition.SCHEMA
                    && !Collections.disjoint(slots, condition.slots()))
        .flatMap(condition -> condition.literals().stream())
        .toList();
  }

  /** The pairs of columns that are compared with each other, as in {@code a.id = b.a_id}. */
  private static List<RowHints.Link> links(List<Condition> conditions) {
    Set<RowHints.Link> links = new LinkedHashSet<>();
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
            links.add(new RowHints.Link(first.slot(), second.slot(), equal && condition.isPlain()));
          }
        }
      }
    }
    return List.copyOf(links);
  }
}
