package eqgen.data.aim;

import static eqgen.data.aim.ExpressionEvaluator.FAILED;

import com.google.common.collect.Iterables;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import eqgen.data.RowHints;
import eqgen.data.aim.Condition.Test;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The values that are worth trying in one column: the literals that it is compared with, the
 * boundaries of computed conditions, values near both, and the plain values of its type.
 */
final class ColumnCandidates {
  private static final int MAX_CANDIDATES = 2500;
  private static final int MAX_OTHER_LITERALS = 30;
  private static final int MAX_PARSERS = 4;

  private final RowHints.Slot slot;
  private final BoundarySolver solver;
  private final ColumnDomain domain;
  private final boolean dated;
  private final boolean json;
  private final boolean holdsOnlyDates;
  private final ValueMutator mutator;

  /**
   * The strings on which an expression of the queries fails, where it takes only text of some
   * format.
   */
  private final Set<Value> malformed = new HashSet<>();

  private final Map<Value, Reason> candidates = new LinkedHashMap<>();

  /** Where a value comes from. */
  enum Reason {
    PLAIN,
    NEARBY,
    /** A literal from anywhere in the queries. */
    ELSEWHERE
  }

  /**
   * @param mentions all the conditions that use the column
   * @param alone those that test no other column
   * @param own those of {@code alone} that are not CHECKs
   * @param otherLiterals literals from anywhere in the queries
   */
  ColumnCandidates(
      RowHints.Slot slot,
      BoundarySolver solver,
      List<Condition> mentions,
      List<Condition> alone,
      List<Condition> own,
      List<Value> otherLiterals) {
    this.slot = slot;
    this.solver = solver;
    domain = solver.domain(slot);
    List<Condition> near = Sequences.filter(mentions, use -> use.variables().size() <= 2);
    boolean open = domain.kind() == Kind.TEXT || domain.kind() == Kind.ANY;
    holdsOnlyDates = domain.isDated() && !Sequences.any(mentions, ColumnCandidates::expectsNoDate);
    dated =
        domain.isDated()
            || (open
                && near.stream()
                    .filter(use -> use.variables().size() == 1 || use.test() != Test.NONE)
                    .anyMatch(LiteralNeighbours::meansDates));
    json =
        domain.kind() == Kind.JSON
            || (open && near.stream().anyMatch(LiteralNeighbours::meansJson));
    gather(alone, mentions, own, otherLiterals);
    if (domain.kind() == Kind.TEXT && !solver.flexible() && !dated && !json) {
      findMalformed(near);
    }
    mutator = new ValueMutator(domain, mentions, dated, json);
  }

  /**
   * With flexible typing, a query may show that a column of dates holds numbers, or a marker such
   * as ''.
   */
  private static boolean expectsNoDate(Condition condition) {
    boolean equality = condition.test() == Test.EQUAL || condition.test() == Test.IN;
    return Sequences.any(
        condition.literals(),
        literal ->
            Value.bare(literal).equals("unixepoch")
                || (condition.isPlain()
                    && (literal instanceof Value.Text
                        ? equality && Dates.parse(literal).isEmpty()
                        : condition.test() != Test.PATTERN)));
  }

  /** Whether it is declared as a date, and nothing says that it holds anything else. */
  boolean holdsOnlyDates() {
    return holdsOnlyDates;
  }

  List<Value> values() {
    return candidates.keySet().stream().limit(MAX_CANDIDATES).toList();
  }

  boolean has(Value value) {
    return candidates.containsKey(value);
  }

  Reason origin(Value value) {
    return candidates.getOrDefault(value, Reason.PLAIN);
  }

  ValueMutator mutator() {
    return mutator;
  }

  private void findMalformed(List<Condition> conditions) {

    Set<String> seen = new HashSet<>();
    for (Condition condition : conditions) {
      String sql = condition.left().sql();
      if (condition.variables().size() == 1
          && condition.left().bare() < 0
          && seen.size() < MAX_PARSERS
          && seen.add(sql)
          && solver.evaluate(sql, slot, List.of(new Value.Text("a"))).contains(FAILED)) {
        add(LiteralNeighbours.formats(condition), Reason.PLAIN);
        List<Value> values = values();
        List<Value> answers = solver.evaluate(sql, slot, values);
        for (int i = 0; i < values.size(); i++) {
          if (answers.get(i).equals(FAILED)) {
            malformed.add(values.get(i));
          }
        }
        if (malformed.containsAll(
            Sequences.filter(values, value -> !(value instanceof Value.Null)))) {
          malformed.clear();
        }
      }
    }
  }

  private void gather(
      List<Condition> alone,
      List<Condition> mentions,
      List<Condition> own,
      List<Value> otherLiterals) {
    Reason first = own.isEmpty() ? Reason.NEARBY : Reason.PLAIN;
    for (Condition condition : alone) {
      boolean direct = condition.left().bare() >= 0 || condition.isPlain();
      for (Value literal : direct ? condition.literals() : List.<Value>of()) {
        // With flexible typing, as in SQLite, a column of any type can hold a string.
        boolean asItIs = solver.flexible() && condition.isPlain() && literal instanceof Value.Text;
        domain
            .fit(literal)
            .or(() -> asItIs ? Optional.of(literal) : Optional.empty())
            .ifPresent(value -> candidates.putIfAbsent(value, Reason.PLAIN));
      }
    }
    List<Value> boundaries =
        alone.stream()
            .filter(condition -> !condition.isPlain())
            .limit(ValueClassifier.MAX_CONDITIONS)
            .flatMap(condition -> solver.solve(condition, 0, List.of(Value.NULL)).stream())
            .toList();
    add(boundaries, Reason.PLAIN);
    for (Value boundary : dated && solver.flexible() ? boundaries : List.<Value>of()) {
      Dates.parse(boundary)
          .ifPresent(
              moment -> add(List.of(Dates.day(moment), Dates.second(moment.plusHours(12))), first));
    }
    add(dated ? ColumnDomain.moments() : json ? ColumnDomain.documents() : List.of(), Reason.PLAIN);
    add(
        domain.holding(
            mentions.stream()
                .flatMap(condition -> condition.literals().stream())
                .flatMap(value -> Stream.concat(Stream.of(value), LiteralNeighbours.nearest(value)))
                .toList()),
        Reason.PLAIN);
    alone.forEach(condition -> add(LiteralNeighbours.matching(condition), Reason.PLAIN));
    add(domain.plain(), Reason.PLAIN);
    if (domain.kind() == Kind.TEXT) {
      mentions.stream()
          .filter(condition -> condition.isOfSchema() && !condition.isPlain())
          .limit(ValueClassifier.MAX_CONDITIONS)
          .forEach(condition -> add(LiteralNeighbours.formats(condition), first));
    }
    for (Condition condition :
        Iterables.limit(Iterables.concat(alone, mentions), 2 * ValueClassifier.MAX_CONDITIONS)) {
      add(json ? LiteralNeighbours.documents(condition) : List.of(), first);
      add(LiteralNeighbours.around(condition, domain), first);
    }
    if (mentions.stream().anyMatch(condition -> condition.takesAsPattern(slot))) {
      add(Stream.of("%", "a%", "%a", "_", "a_", "a*").<Value>map(Value.Text::new).toList(), first);
    }
    if (own.size() > 1) {
      add(LiteralNeighbours.crossed(own, boundaries), first);
    }
    if (mentions.stream().anyMatch(condition -> !condition.isOfSchema())) {
      add(suiting(otherLiterals), own.isEmpty() ? Reason.ELSEWHERE : first);
    }
    if (!solver.column(slot).notNull()) {
      candidates.put(Value.NULL, Reason.PLAIN);
    }
  }

  private List<Value> suiting(List<Value> literals) {
    return literals.stream()
        .filter(
            value ->
                domain.kind() == Kind.ANY
                    || domain.kind().isNumber() != (value instanceof Value.Text))
        .limit(MAX_OTHER_LITERALS)
        .toList();
  }

  private void add(List<Value> values, Reason origin) {
    values.forEach(
        value -> domain.fit(value).ifPresent(fitted -> candidates.putIfAbsent(fitted, origin)));
  }

  /**
   * False only for a value that is no date, no JSON or of the wrong format, in a column that is
   * used as such.
   */
  boolean isUsual(Value value) {
    if (value instanceof Value.Null) {
      return true;
    } else if (dated) {
      return Dates.parse(value).isPresent()
          && (domain.kind() == Kind.DATE
              ? !Dates.hasTime(value)
              : domain.kind() != Kind.TIMESTAMP || Dates.hasTime(value));
    }
    return json
        ? value instanceof Value.Text text && text.value().matches("\\{.*}|\\[.*]")
        : !malformed.contains(value);
  }
}
