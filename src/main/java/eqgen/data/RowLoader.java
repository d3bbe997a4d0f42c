package eqgen.data;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.core.CannotTestException;
import eqgen.core.Sequences;
import eqgen.data.Dataset.Row;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Puts rows into a session's tables, inside a transaction, in the place of those that it put there
 * before. The engine is the judge of CHECKs and of whatever else we do not know.
 */
public final class RowLoader {
  private static final Duration TIMEOUT = Duration.ofSeconds(30);

  /** Each refusal costs a reload, so the rest of the rows are given up after this many. */
  private static final int MAX_REFUSALS = 40;

  private final Session session;
  private final SchemaRules.Loading rules;
  private final List<DeclaredTable> tables;
  private final Set<String> kept = new HashSet<>();
  private final Inserts inserts;
  private final Map<String, Outcome.Failure> refusals = new HashMap<>();
  private boolean open;

  public RowLoader(Session session, DeclaredSchema schema, SchemaRules rules, Literals literals) {
    this.session = session;
    this.rules = rules.load();
    this.tables = schema.tables();
    this.inserts = new Inserts(schema, rules, literals);
  }

  public Inserts inserts() {
    return inserts;
  }

  /** Loads those of the rows that the engine takes, and returns them. */
  public Dataset load(Dataset wanted) {
    List<List<Row>> steps = steps(wanted);
    if (restart(steps)) {
      return published(wanted);
    }
    List<List<Row>> taken = new ArrayList<>();
    restart(taken);
    int refused = 0;
    Deque<List<Row>> waiting = new ArrayDeque<>(steps);
    while (!waiting.isEmpty() && refused < MAX_REFUSALS) {
      List<Row> step = waiting.remove();
      Optional<Outcome.Failure> failure = session.runAll(inserts.statements(step), TIMEOUT);
      if (failure.isEmpty()) {
        taken.add(step);
      } else {
        refused++;
        step.forEach(row -> refusals.put(row.table(), failure.get()));
        // A key that is deferred is never checked, so we must not rely on the engine for orphans.
        Set<Row> left =
            new HashSet<>(
                inserts
                    .references()
                    .withoutOrphans(withKept(wanted, Iterables.concat(taken, waiting)))
                    .rows());
        waiting.removeIf(later -> !left.containsAll(later));
        // On some engines a failure spoils the transaction, and a trigger can end it on any.
        if (!restart(taken)) {
          restart(List.of());
          return withKept(wanted, List.of());
        }
      }
    }
    return published(withKept(wanted, taken));
  }

  /** Loads all of the rows, or returns false. */
  public boolean loadAll(Dataset wanted) {
    boolean loaded = restart(steps(wanted));
    if (loaded) {
      published(wanted);
    }
    return loaded;
  }

  /** Why the engine last refused a row of the table. */
  public Optional<Outcome.Failure> refusal(String table) {
    return Optional.ofNullable(refusals.get(table));
  }

  /** Takes the rows out again. */
  public void clear() {
    if (open) {
      open = false;
      // It fails, harmlessly, where the engine has already rolled back.
      session.runAll(forEachTable(rules.rollback()), TIMEOUT);
      session.runAll(forEachTable(rules.publish()), TIMEOUT);
    }
  }

  /** Keeps the rows for good. */
  public void commit() {
    open = false;
    require(rules.commit());
  }

  /** Deletes rows that were committed. */
  public void deleteAll() {
    // An engine without transactions has its own way to empty a table, in the place of ROLLBACK.
    List<String> own = Sequences.filter(rules.rollback(), sql -> sql.contains("{t}"));
    List<String> delete = own.isEmpty() ? List.of("DELETE FROM {t}") : own;
    Stream.of(rules.begin(), rules.defer(), delete, rules.commit(), rules.publish())
        .forEach(this::require);
  }

  /** Commits, and from then on passes over whatever rows it is given for these tables. */
  public void keep(Collection<String> loaded) {
    commit();
    kept.addAll(loaded);
  }

  private List<List<Row>> steps(Dataset data) {
    return inserts.references().steps(kept.isEmpty() ? data : data.without(kept));
  }

  private Dataset withKept(Dataset wanted, Iterable<List<Row>> steps) {
    return wanted.only(kept).plus(Dataset.of(Lists.newArrayList(Iterables.concat(steps))));
  }

  private boolean restart(List<List<Row>> steps) {
    clear();
    require(rules.begin());
    open = true;
    return session.runAll(inserts.batched(steps), TIMEOUT).isEmpty();
  }

  private Dataset published(Dataset data) {
    require(rules.publish());
    return data;
  }

  private void require(List<String> templates) {
    Optional<Outcome.Failure> failure = session.runAll(forEachTable(templates), TIMEOUT);
    if (failure.isPresent()) {
      throw new CannotTestException("cannot load rows: " + failure.get().firstLine());
    }
  }

  private List<String> forEachTable(List<String> templates) {
    List<String> statements = new ArrayList<>();
    for (String template : templates) {
      if (template.contains("{t}")) {
        Lists.reverse(tables).stream()
            .filter(table -> !kept.contains(table.name()))
            .forEach(table -> statements.add(template.replace("{t}", table.sql())));
      } else {
        statements.add(template);
      }
    }
    return statements;
  }
}
