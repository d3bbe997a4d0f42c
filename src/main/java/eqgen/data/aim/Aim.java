package eqgen.data.aim;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.RowHints;
import eqgen.data.RowHints.Pool;
import eqgen.data.RowHints.Slot;
import eqgen.data.aim.Condition.Variable;
import eqgen.data.schema.DeclaredColumn;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.Statements;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Session;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What some queries, and the views and CHECKs behind them, ask of the rows. It runs read-only
 * statements that are made of their parts, so the session must be as guarded as it is for them.
 *
 * @param usual hints under which a column that is meant for dates or documents holds only those
 * @param any hints for whatever the engine lets a column hold
 * @param parameters a table with a column for each bind parameter, to be filled after the others
 * @param thresholds the numbers of rows at which an answer may turn, in ascending order
 */
public record Aim(
    RowHints usual, RowHints any, DeclaredTable parameters, List<Integer> thresholds) {
  private static final int MAX_CONDITIONS = 2000;

  /** With no queries, the hints serve to get rows past the CHECKs. */
  public static Aim at(
      List<List<Token>> queries,
      DeclaredSchema schema,
      Session session,
      SchemaRules rules,
      Literals literals) {
    Outline outline = outline(queries, schema, rules);
    List<Condition> conditions =
        outline.sites.stream()
            .limit(MAX_CONDITIONS)
            .flatMap(site -> Rendering.of(site, outline).stream())
            .toList();
    List<Condition> checks =
        outline.checks.values().stream()
            .map(
                check ->
                    Rendering.of(
                            new Site(Site.Test.TRUTH, check, "", List.of(), true, Site.CHECK),
                            outline)
                        .get(0))
            .toList();
    Solver solver = new Solver(new Probe(session, rules, literals), rules);
    schema.tables().forEach(solver::declare);
    DeclaredTable parameters = parameters(queries, outline, new ParameterTypes(solver, conditions));
    solver.declare(parameters);
    Map<Slot, Sorting> sortings = sortings(solver, conditions, checks);
    List<RowHints.Link> links = links(outline, conditions);
    Map<Slot, Pool> usual = Pools.of(sortings, true, links, schema, solver);
    Map<Slot, Pool> any = Pools.of(sortings, false, links, schema, solver);
    parameters.columns().stream()
        .filter(DeclaredColumn::notNull)
        .forEach(
            count ->
                List.of(usual, any)
                    .forEach(
                        pools ->
                            pools.put(
                                new Slot(RowHints.PARAMETERS, count.name()),
                                new Pool(
                                    List.of(
                                        LongStream.of(1, 2, 3, 0, 4).mapToObj(Value::of).toList()),
                                    List.of()))));

    Dice dice = new Seed(0).dice();
    List<Integer> thresholds = Thresholds.of(queries, outline, conditions, solver);
    Goals finder = new Goals(solver, sortings, usual, thresholds, dice);
    List<RowHints.Goal> goals = finder.all(conditions);
    List<List<RowHints.Goal>> valid = new ArrayList<>();
    for (JointChecks joint : JointChecks.of(checks, conditions, solver, finder, dice)) {
      if (!joint.passing().isEmpty()) {
        valid.add(joint.passing());
        goals.replaceAll(joint::completed);
      }
    }
    return new Aim(
        new RowHints(usual, links, goals, valid, outline.counted),
        new RowHints(any, links, goals, valid, outline.counted),
        parameters,
        thresholds);
  }

  private static Outline outline(
      List<List<Token>> queries, DeclaredSchema schema, SchemaRules rules) {
    Outline outline = new Outline(schema);
    IntStream.range(0, queries.size()).forEach(i -> outline.addQuery(queries.get(i), i));
    for (DeclaredTable relation : schema.relations()) {
      for (String text : relation.definitions()) {
        for (List<Token> tokens : Statements.of(text, Lexer.Rules.STANDARD, rules)) {
          if (relation.view()) {
            outline.addView(relation, tokens, queries.size());
          } else {
            outline.addTable(relation, tokens);
          }
        }
      }
    }
    return outline;
  }

  private static DeclaredTable parameters(
      List<List<Token>> queries, Outline outline, ParameterTypes types) {
    List<String> counting = names(outline.counts);
    List<DeclaredColumn> columns =
        names(queries).stream().map(name -> types.of(name, counting.contains(name))).toList();
    return new DeclaredTable(
        RowHints.PARAMETERS,
        RowHints.PARAMETERS,
        false,
        columns,
        List.of(),
        List.of(),
        List.of(),
        List.of());
  }

  private static List<String> names(List<List<Token>> tokens) {
    return tokens.stream()
        .flatMap(List::stream)
        .map(Token::parameterName)
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }

  private static Map<Slot, Sorting> sortings(
      Solver solver, List<Condition> conditions, List<Condition> checks) {
    SetMultimap<Slot, Condition> mentions = LinkedHashMultimap.create();
    conditions.forEach(
        condition -> condition.slots().forEach(slot -> mentions.put(slot, condition)));
    List<Value> strays =
        conditions.stream()
            .filter(condition -> condition.source() != Site.CHECK)
            .flatMap(condition -> condition.literals().stream())
            .flatMap(
                literal ->
                    literal instanceof Value.Text
                        ? Stream.of(literal)
                        : ColumnDomain.number(literal).stream()
                            .flatMap(
                                number -> Candidates.neighbours(number, false).stream().limit(4)))
            .distinct()
            .toList();
    Map<Slot, Sorting> sortings = new LinkedHashMap<>();
    for (Slot slot : solver.slots()) {
      Kind kind = solver.domain(slot).kind();
      boolean sure =
          solver.flexible()
              || kind == Kind.TEXT
              || kind == Kind.BOOL
              || kind == Kind.DATE
              || kind == Kind.TIMESTAMP;
      if (mentions.containsKey(slot) || !sure) {
        List<String> own =
            checks.stream()
                .filter(check -> check.slots().equals(List.of(slot)))
                .map(check -> check.left().sql())
                .toList();
        sortings.put(slot, new Sorting(slot, solver, List.copyOf(mentions.get(slot)), own, strays));
      }
    }
    return sortings;
  }

  private static List<RowHints.Link> links(Outline outline, List<Condition> conditions) {
    Set<RowHints.Link> links = new LinkedHashSet<>();
    for (Condition condition : conditions) {
      boolean equal =
          condition.test() == Site.Test.IN
              || (condition.test() == Site.Test.EQUAL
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
    for (Map.Entry<Scope, List<String>> join : outline.joinsByName) {
      Map<String, Slot> first = new HashMap<>();
      for (DeclaredTable table : join.getKey().tables()) {
        for (DeclaredColumn column : table.columns()) {
          String name = column.name().toLowerCase(Locale.ROOT);
          Slot slot = new Slot(table.name(), column.name());
          Slot other = first.putIfAbsent(name, slot);
          if (other != null && (join.getValue().isEmpty() || join.getValue().contains(name))) {
            links.add(new RowHints.Link(other, slot, true));
          }
        }
      }
    }
    return List.copyOf(links);
  }
}
