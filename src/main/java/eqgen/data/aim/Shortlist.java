package eqgen.data.aim;

import com.google.common.collect.Iterables;
import eqgen.core.Kind;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.Dates;
import eqgen.data.RowHints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The values that are worth trying in one column. */
final class Shortlist {
  private static final int MAX_CANDIDATES = 2500;
  private static final int MAX_STRAYS = 30;

  private final RowHints.Slot slot;
  private final Solver solver;
  private final ColumnDomain domain;
  private final boolean dated;
  private final boolean json;
  private final Mutations mutations;
  private final Map<Value, Origin> candidates = new LinkedHashMap<>();

  /** Where a value comes from. */
  enum Origin {
    PLAIN,
    NEARBY,
    /** A literal from anywhere in the queries. */
    STRAY
  }

  /**
   * Of the conditions that mention the column, some test it {@code alone}; {@code own} are not
   * CHECKs.
   */
  Shortlist(
      RowHints.Slot slot,
      Solver solver,
      List<Condition> mentions,
      List<Condition> alone,
      List<Condition> own,
      List<Value> strays) {
    this.slot = slot;
    this.solver = solver;
    domain = solver.domain(slot);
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
    gather(alone, mentions, own, strays);
    mutations = new Mutations(domain, mentions, dated, json);
  }

  List<Value> values() {
    return candidates.keySet().stream().limit(MAX_CANDIDATES).toList();
  }

  boolean has(Value value) {
    return candidates.containsKey(value);
  }

  Origin origin(Value value) {
    return candidates.getOrDefault(value, Origin.PLAIN);
  }

  Mutations mutations() {
    return mutations;
  }

  private void gather(
      List<Condition> alone, List<Condition> mentions, List<Condition> own, List<Value> strays) {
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
                        .filter(
                            value ->
                                solver.flexible()
                                    && condition.isPlain()
                                    && value instanceof Value.Text))
            .ifPresent(value -> candidates.putIfAbsent(value, Origin.PLAIN));
      }
    }
    List<Value> boundaries = new ArrayList<>();
    for (Condition condition :
        alone.stream()
            .filter(condition -> !condition.isPlain())
            .limit(Sorting.MAX_CONDITIONS)
            .toList()) {
      boundaries.addAll(solver.solve(condition, 0, List.of(Value.NULL)));
    }
    add(boundaries, Origin.PLAIN);
    for (Value boundary : dated && solver.flexible() ? boundaries : List.<Value>of()) {
      Dates.parse(boundary)
          .ifPresent(
              moment -> add(List.of(Dates.day(moment), Dates.second(moment.plusHours(12))), first));
    }
    add(dated ? ColumnDomain.moments() : json ? ColumnDomain.documents() : List.of(), Origin.PLAIN);
    add(domain.plain(), Origin.PLAIN);
    for (Condition condition :
        Iterables.limit(Iterables.concat(alone, mentions), 2 * Sorting.MAX_CONDITIONS)) {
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

  /** Whether it is a date or a document, where the column is meant for those. */
  boolean isUsual(Value value) {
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
}
