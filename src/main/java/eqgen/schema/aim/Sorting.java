package eqgen.schema.aim;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Value;
import eqgen.schema.Dates;
import eqgen.schema.Domain;
import eqgen.schema.Hints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One column's candidate values, sorted by what each condition on that column makes of them. */
final class Sorting {
  private static final int MAX_CONDITIONS = 96;
  private static final int MAX_CANDIDATES = 2500;
  private static final int MAX_STRAYS = 30;

  /** The share of draws that plain values get where no condition tells values apart. */
  private static final int PLAIN_WEIGHT = 3;

  private final Hints.Slot slot;
  private final Solver solver;
  private final Domain domain;
  private final List<Condition> own;
  private final List<String> checks;
  private final boolean dated;
  private final boolean json;
  private final Map<Value, Origin> candidates = new LinkedHashMap<>();
  private final Mutations mutations;
  private final List<Judged> judged;

  private enum Origin {
    PLAIN,
    NEARBY,
    /** A literal from anywhere in the queries. */
    STRAY
  }

  /** {@code treatment} is what the engine answered; equal for values that are treated alike. */
  private record Judged(Value value, BitSet passes, List<Value> treatment) {}

  /**
   * {@code mentions} are all the conditions that use the column, and {@code checks} the whole
   * CHECKs on it alone.
   */
  Sorting(
      Hints.Slot slot,
      Solver solver,
      List<Condition> mentions,
      List<String> checks,
      List<Value> strays) {
    this.slot = slot;
    this.solver = solver;
    this.checks = checks;
    domain = solver.domain(slot);
    List<Condition> alone =
        mentions.stream()
            .filter(
                condition ->
                    condition.variables().size() == 1 && condition.test() != Site.Test.NONE)
            .toList();
    own =
        alone.stream()
            .filter(condition -> condition.source() != Site.CHECK)
            .limit(MAX_CONDITIONS)
            .toList();
    List<Condition> near =
        mentions.stream().filter(condition -> condition.variables().size() <= 2).toList();
    boolean open = domain.kind() == Kind.TEXT || domain.kind() == Kind.ANY;
    dated =
        domain.kind() == Kind.DATE
            || domain.kind() == Kind.TIMESTAMP
            || (open
                && near.stream()
                    .filter(
                        condition ->
                            condition.variables().size() == 1 || condition.test() != Site.Test.NONE)
                    .anyMatch(Candidates::meansDates));
    json = domain.kind() == Kind.JSON || (open && near.stream().anyMatch(Candidates::meansJson));
    gather(alone, mentions, strays);
    judged =
        judge(
            List.copyOf(candidates.keySet())
                .subList(0, Math.min(MAX_CANDIDATES, candidates.size())));
    mutations = new Mutations(domain, mentions, dated, json);
    if (own.stream()
        .anyMatch(condition -> !condition.isPlain() || condition.test() == Site.Test.PATTERN)) {
      explore();
    }
  }

  Mutations mutations() {
    return mutations;
  }

  private void explore() {
    Dice dice = new Seed(0).dice();
    List<Value> finds =
        Exploration.of(
                tuples(judged.stream().map(Judged::value).filter(this::isUsual).toList()),
                tuples -> solver.evaluate(questions(), List.of(slot), tuples),
                tuple -> List.of(mutations.of(tuple.get(0), dice)),
                dice)
            .stream()
            .map(tuple -> tuple.get(0))
            .filter(value -> !candidates.containsKey(value))
            .toList();
    add(finds, Origin.PLAIN);
    judged.addAll(judge(finds));
  }

  private List<String> questions() {
    List<String> questions = new ArrayList<>(own.stream().map(Condition::passing).toList());
    own.stream()
        .filter(
            condition ->
                condition.test() == Site.Test.ORDER || condition.test() == Site.Test.BETWEEN)
        .forEach(condition -> questions.addAll(condition.signs()));
    return questions;
  }

  private void gather(List<Condition> alone, List<Condition> mentions, List<Value> strays) {
    Origin first = own.isEmpty() ? Origin.NEARBY : Origin.PLAIN;
    for (Condition condition : alone) {
      boolean direct = condition.left().bare() >= 0 || condition.isPlain();
      for (Value literal : direct ? condition.literals() : List.<Value>of()) {
        // A flexible column may really hold what it is compared with, whatever its type says.
        domain
            .fit(literal)
            .or(
                () ->
                    Optional.of(literal)
                        .filter(value -> solver.flexible() && value instanceof Value.Text))
            .ifPresent(value -> candidates.putIfAbsent(value, Origin.PLAIN));
      }
    }
    List<Value> boundaries = new ArrayList<>();
    for (Condition condition :
        alone.stream().filter(condition -> !condition.isPlain()).limit(MAX_CONDITIONS).toList()) {
      boundaries.addAll(solver.solve(condition, 0, List.of(Value.NULL)));
    }
    add(boundaries, Origin.PLAIN);
    for (Value boundary : dated && solver.flexible() ? boundaries : List.<Value>of()) {
      Dates.parse(boundary)
          .ifPresent(
              moment -> add(List.of(Dates.day(moment), Dates.second(moment.plusHours(12))), first));
    }
    add(dated ? Domain.moments() : json ? Domain.documents() : List.of(), Origin.PLAIN);
    add(domain.plain(), Origin.PLAIN);
    for (Condition condition :
        Iterables.limit(Iterables.concat(alone, mentions), 2 * MAX_CONDITIONS)) {
      add(json ? Candidates.documents(condition) : List.of(), first);
      add(Candidates.around(condition, domain), first);
    }
    if (mentions.stream().anyMatch(condition -> condition.takesAsPattern(slot))) {
      add(Stream.of("%", "a%", "%a", "_", "a_", "a*").<Value>map(Value.Text::new).toList(), first);
    }
    if (own.size() > 1) {
      add(Candidates.crossed(own, boundaries), first);
    }
    if (mentions.stream().anyMatch(condition -> condition.source() != Site.CHECK)) {
      add(
          strays.stream()
              .filter(
                  value ->
                      domain.kind() == Kind.ANY
                          || domain.kind().isNumber() != (value instanceof Value.Text))
              .limit(MAX_STRAYS)
              .toList(),
          own.isEmpty() ? Origin.STRAY : first);
    }
    if (!solver.column(slot).notNull()) {
      candidates.put(Value.NULL, Origin.PLAIN);
    }
  }

  private void add(List<Value> values, Origin origin) {
    values.forEach(
        value -> domain.fit(value).ifPresent(fitted -> candidates.putIfAbsent(fitted, origin)));
  }

  /** Leaves out those that the column's type or a CHECK refuses. */
  private List<Judged> judge(List<Value> values) {
    List<Value> valid = values;
    if (!solver.flexible() && domain.kind() != Kind.TEXT) {
      valid = kept(valid, "v0", true);
    }
    for (String check : checks) {
      valid = kept(valid, "CASE WHEN NOT " + check + " THEN NULL ELSE 1 END", false);
    }
    List<String> questions = questions();
    List<List<Value>> answers =
        questions.isEmpty()
            ? Collections.nCopies(valid.size(), List.of())
            : solver.evaluate(questions, List.of(slot), tuples(valid));
    List<Judged> result = new ArrayList<>();
    for (int i = 0; i < valid.size(); i++) {
      Value value = valid.get(i);
      BitSet passes = new BitSet();
      for (int j = 0; j < own.size(); j++) {
        Value answer = answers.get(i).get(j);
        passes.set(
            j,
            answer.equals(Probe.FAILED)
                ? resembles(value, own.get(j))
                : answer.equals(Value.of(1)));
      }
      // NULLs are dealt out apart from these groups, unless a condition asks for one.
      if (!(value instanceof Value.Null) || !passes.isEmpty()) {
        result.add(new Judged(value, passes, answers.get(i)));
      }
    }
    return result;
  }

  /** A guess, for a test such as MATCH that works only on a real table. */
  private static boolean resembles(Value value, Condition condition) {
    return condition.test() == Site.Test.PATTERN
        && value instanceof Value.Text text
        && condition.literals().stream()
            .anyMatch(
                literal ->
                    literal instanceof Value.Text pattern
                        && text.value().length() > 1
                        && pattern.value().contains(text.value()));
  }

  /** Those for which the expression is not NULL; all, if the engine cannot work it out for any. */
  private List<Value> kept(List<Value> values, String expression, boolean keepsNull) {
    List<Value> answers = solver.evaluate(expression, List.of(slot), tuples(values));
    if (answers.stream().allMatch(Probe.FAILED::equals)) {
      return values;
    }
    return IntStream.range(0, values.size())
        .filter(
            i ->
                !answers.get(i).equals(Probe.FAILED)
                    && (keepsNull || !(answers.get(i) instanceof Value.Null)))
        .mapToObj(values::get)
        .toList();
  }

  private static List<List<Value>> tuples(List<Value> values) {
    return values.stream().map(List::of).toList();
  }

  /** Those of the values that the column can hold. */
  Set<Value> valid(List<Value> values) {
    return judge(values).stream().map(Judged::value).collect(toSet());
  }

  /** Those of the values that pass as many conditions as an aimed one does. */
  Set<Value> passing(List<Value> values) {
    Set<BitSet> best = best(judged);
    return judge(values).stream()
        .filter(value -> best.isEmpty() || best.contains(value.passes()))
        .map(Judged::value)
        .collect(toSet());
  }

  /** With {@code usual}, a column that is meant for dates or documents holds nothing else. */
  Hints.Pool pool(boolean usual) {
    List<Judged> allowed =
        judged.stream().filter(value -> !usual || isUsual(value.value())).toList();
    List<Judged> values = allowed.isEmpty() ? judged : allowed;
    Set<BitSet> best = best(values);
    List<List<Value>> groups = groups(values);
    if (own.isEmpty() && groups.size() > 1) {
      groups.addAll(
          Collections.nCopies(
              PLAIN_WEIGHT - 1,
              values.stream()
                  .map(Judged::value)
                  .filter(value -> candidates.get(value) == Origin.PLAIN)
                  .toList()));
      groups.removeIf(List::isEmpty);
    }
    return new Hints.Pool(
        groups, groups(values.stream().filter(value -> best.contains(value.passes())).toList()));
  }

  private List<List<Value>> groups(List<Judged> values) {
    Map<List<Object>, List<Value>> groups = new LinkedHashMap<>();
    for (Judged value : values) {
      List<Object> key =
          List.of(
              value.treatment(),
              value.passes(),
              candidates.getOrDefault(value.value(), Origin.PLAIN),
              value.value() instanceof Value.Null);
      groups.computeIfAbsent(key, unseen -> new ArrayList<>()).add(value.value());
    }
    return new ArrayList<>(groups.values());
  }

  private boolean isUsual(Value value) {
    if (value instanceof Value.Null) {
      return true;
    } else if (dated) {
      return Dates.parse(value).isPresent()
          && (domain.kind() == Kind.DATE
              ? !Dates.hasTime(value)
              : domain.kind() != Kind.TIMESTAMP || Dates.hasTime(value));
    }
    return !json || (value instanceof Value.Text text && text.value().matches("\\{.*}|\\[.*]"));
  }

  /** The sets of passed conditions that no other value betters, in one query or in all together. */
  private Set<BitSet> best(List<Judged> values) {
    Set<BitSet> seen = values.stream().map(Judged::passes).collect(toSet());
    Map<Integer, BitSet> masks = new HashMap<>();
    for (int i = 0; i < own.size(); i++) {
      masks.computeIfAbsent(own.get(i).source(), source -> new BitSet()).set(i);
    }
    Set<BitSet> best = new HashSet<>();
    for (BitSet mask : masks.values()) {
      for (BitSet passes : seen) {
        BitSet mine = masked(passes, mask);
        if (!mine.isEmpty()
            && seen.stream()
                .map(other -> masked(other, mask))
                .noneMatch(other -> !other.equals(mine) && masked(other, mine).equals(mine))) {
          best.add(passes);
        }
      }
    }
    return best;
  }

  private static BitSet masked(BitSet bits, BitSet mask) {
    BitSet result = (BitSet) bits.clone();
    result.and(mask);
    return result;
  }
}
