package eqgen.check.search;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Comparison;
import eqgen.experiment.Observation;
import eqgen.experiment.Origin;
import eqgen.experiment.Question;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.Verdict;
import eqgen.input.check.Input;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which goals of the two queries the cases have reached. */
public final class Coverage {
  /**
   * Goals are tried on this many cases, and then on one in twenty, which bounds the cost of one
   * that cannot be reached.
   */
  private static final int TRIES = 150;

  private static final int MOST_GOALS = 400;

  /** A tree of a query with more tokens is too costly to copy for each mutant. */
  private static final int MOST_TOKENS = 4000;

  /**
   * Building rows for a goal costs as much as dozens of cases, so it is done this often for one,
   * and for all.
   */
  private static final int BUILDS_FOR_A_GOAL = 5;

  private static final int MOST_BUILDS = 80;

  /**
   * On one case, no more goals are tried once so many have stayed missed. Each costs a query or
   * two, which is cheap in our own process.
   */
  private static final int MISSES_FOR_A_CASE = 12;

  private static final int MISSES_IN_PROCESS = 60;

  /**
   * The goals that only one of the queries has. They are where the queries differ, so they come
   * first.
   */
  private final Set<String> changed;

  private final Deque<Open> toBuildFor = new ArrayDeque<>();
  private int builds;
  private @Nullable Missed built;
  private final CheckDatabase database;
  private final List<Open> open = new ArrayList<>();
  private final int goals;
  private int tries;

  /** {@code place} is the side and the line, as in "left, line 3". */
  public record Missed(String text, String place) {
    public String describe() {
      return text + " (" + place + ")";
    }
  }

  /** How many goals there are, and those that no case reached. */
  public record Result(int goals, List<Missed> missed) {
    public int reached() {
      return goals - missed.size();
    }

    public String describe() {
      return reached() + " of " + goals + " reached";
    }
  }

  private record Open(
      Missed name, SideName side, Statement query, List<Statement> mutants, Query target) {}

  /** {@code reads} has, for each side, the queries that read what it reads. */
  Coverage(CheckDatabase database, List<List<List<Token>>> reads) {
    this.database = database;
    reads.get(0).forEach(tokens -> addGoals(SideName.BASE, tokens));
    reads.get(1).forEach(tokens -> addGoals(SideName.EQUIVALENT, tokens));
    goals = open.size();
    Multiset<String> texts = HashMultiset.create(Sequences.map(open, goal -> goal.name().text()));
    changed = texts.elementSet().stream().filter(text -> texts.count(text) == 1).collect(toSet());
    for (int round = 0; round < BUILDS_FOR_A_GOAL; round++) {
      toBuildFor.addAll(inOrder(round));
    }
  }

  private void addGoals(SideName side, List<Token> tokens) {
    if (tokens.size() > MOST_TOKENS) {
      return;
    }
    Statement query = Statement.outside(Token.join(tokens));
    for (QueryMutants.Goal goal :
        Iterables.limit(QueryMutants.of(query.tree(), database.schema), MOST_GOALS)) {
      String place = Words.of(Input.of(side)) + ", line " + lineOf(goal.part(), tokens);
      List<Statement> mutants =
          goal.mutants().stream()
              .map(Printer::print)
              .filter(sql -> !sql.equals(query.text()))
              .map(sql -> new Statement(sql, query.tree(), Origin.OUTSIDE, false))
              .collect(toCollection(ArrayList::new));
      open.add(new Open(new Missed(goal.text(), place), side, query, mutants, goal.target()));
    }
  }

  private List<Open> inOrder(int round) {
    List<Open> all = new Seed(round).dice().shuffled(open);
    all.sort(Comparator.comparing(goal -> round % 3 == 2 || !changed.contains(goal.name().text())));
    all.sort(Comparator.comparing(goal -> !goal.name().equals(built)));
    return all;
  }

  /** A query for which to build rows, since a goal is still missed. The goals take turns. */
  Optional<Query> nextTarget() {
    while (!toBuildFor.isEmpty() && builds < MOST_BUILDS) {
      Open goal = toBuildFor.remove();
      if (!goal.mutants().isEmpty()
          && Sequences.any(open, other -> other.name().equals(goal.name()))) {
        builds++;
        built = goal.name();
        return Optional.of(Parser.query(Printer.print(goal.target())));
      }
    }
    return Optional.empty();
  }

  /**
   * The line at which the query has the longest start of {@code part}, which is printed in our own
   * way.
   */
  private static int lineOf(String part, List<Token> tokens) {
    StringBuilder text = new StringBuilder();
    NavigableMap<Integer, Integer> lines = new TreeMap<>();
    for (Token token : tokens) {
      lines.put(text.length(), token.line());
      text.append(bare(token.text()));
    }
    String wanted = Ascii.truncate(bare(part), 60, "");
    while (text.indexOf(wanted) < 0) {
      wanted = wanted.substring(0, wanted.length() - 1);
    }
    return Objects.requireNonNull(lines.floorEntry(text.indexOf(wanted))).getValue();
  }

  private static String bare(String sql) {
    return CharMatcher.anyOf("() \t\r\n").removeFrom(sql).toLowerCase(Locale.ROOT);
  }

  /** Whether the goals are to be tried on a case that was not built for one. */
  boolean isDue(boolean informative, int number) {
    // An answer that is empty may be so for just the condition that a goal is about, so some of
    // those are tried too.
    return !open.isEmpty()
        && number % (tries < TRIES / 2 ? (informative ? 1 : 4) : (informative ? 5 : 20)) == 0
        && tries++ < TRIES + number / 20;
  }

  /** Tries some of the goals that are left on the case. Returns whether it reached any. */
  boolean tryOn(Observation run, Duration timeout) {
    IdentityHashMap<Statement, Outcome> answers = new IdentityHashMap<>();
    Set<Missed> reached = new HashSet<>();
    boolean inProcess = database.dialect.schema().query().inProcess();
    int misses = run.timedOut() ? 0 : inProcess ? MISSES_IN_PROCESS : MISSES_FOR_A_CASE;
    Step step = run.experiment().last();
    database.prepare(run.experiment(), SideName.BASE);
    for (Iterator<Open> left = inOrder(tries + builds).iterator(); misses > 0 && left.hasNext(); ) {
      Open goal = left.next();
      Function<Statement, Outcome> ask =
          sql -> database.ask(new Step.Read(sql, sql, step.arguments()), goal.side(), timeout);
      Outcome own =
          goal.query().text().equals(step.statement(goal.side()).text())
              ? run.outcome(goal.side())
              : answers.computeIfAbsent(goal.query(), ask);
      if (own instanceof Outcome.Rows && anyMutantDiffers(goal, own, ask)) {
        reached.add(goal.name());
      } else {
        misses -= goal.mutants().isEmpty() ? 0 : 1;
      }
    }
    built = null;
    return open.removeIf(goal -> reached.contains(goal.name()));
  }

  private static boolean anyMutantDiffers(
      Open goal, Outcome own, Function<Statement, Outcome> ask) {
    for (Iterator<Statement> mutants = goal.mutants().iterator(); mutants.hasNext(); ) {
      Outcome other = ask.apply(mutants.next());
      if (other.is(ErrorClass.TIMEOUT)
          || other.is(ErrorClass.ERROR)
          || other.is(ErrorClass.UNSUPPORTED)) {
        mutants.remove();
      } else if (other instanceof Outcome.Rows
          && Comparison.of(
                  new Question("", "", Comparison.Policy.BY_VALUE, false, true), own, other)
              instanceof Verdict.Differ) {
        return true;
      }
    }
    return false;
  }

  /** A goal whose mutants the engine refuses was never a goal. */
  Result result() {
    List<Open> missed = Sequences.filter(open, goal -> !goal.mutants().isEmpty());
    return new Result(goals - open.size() + missed.size(), Sequences.map(missed, Open::name));
  }
}
