package eqgen.check.search;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Uninterruptibles;
import eqgen.check.input.Input;
import eqgen.check.input.ParameterBinder;
import eqgen.check.input.UserQuery;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.data.Dataset;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.Statements;
import eqgen.dialect.Dialect;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs each query against itself, to tell a real difference from one that chance or order made. */
public final class DeterminismCheck {
  /** Enough that a coin would not fall the same way each time in any of a thousand cases. */
  private static final int RERUNS_IF_VARYING = 30;

  private static final int SHUFFLES = 2;
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i)'now'|\\bnow"
              + " ?\\(|\\b(current_|local)time(stamp)?\\b(?!')|clock_timestamp|\\b(unixepoch|julianday|datetime|time)"
              + " ?\\( ?\\)");

  private final CheckDatabase database;
  private final SchemaRules.Querying rules;
  private final boolean readsClock;
  private boolean varying;
  private Optional<Input> clockBound = Optional.empty();

  public DeterminismCheck(CheckDatabase database, Dialect dialect) {
    this.database = database;
    this.rules = dialect.schema().query();
    List<Token> tokens = new ArrayList<>();
    database.queries().forEach(query -> tokens.addAll(query.tokens()));
    database.schema().relations().stream()
        .filter(DeclaredTable::view)
        .flatMap(view -> view.definitions().stream())
        .forEach(
            text ->
                Statements.of(text, Lexer.Rules.STANDARD, dialect.schema())
                    .forEach(tokens::addAll));
    varying =
        tokens.stream()
            .anyMatch(token -> dialect.unstable().varying().matcher(token.word()).matches());
    readsClock = CLOCK.matcher(Token.join(tokens)).find();
  }

  /** The query that has no single answer on the run's trial, if the difference hangs on that. */
  Optional<Input> doubt(Run run, Duration timeout) {
    return doubt(run, timeout, rules.reverse());
  }

  /** As {@link #doubt}, but it lets the engine read rows in the order in which it stores them. */
  Optional<Input> doubtAsStored(Run run, Duration timeout) {
    return doubt(run, timeout, List.of());
  }

  private Optional<Input> doubt(Run run, Duration timeout, List<String> otherReadings) {
    Answers answers = new Answers(run);
    Trial trial = run.trial();
    for (int i = 0;
        i < (varying && !run.timedOut() ? RERUNS_IF_VARYING : 1) && answers.holds();
        i++) {
      database
          .run(trial, timeout)
          .ifPresent(again -> answers.add(again, run.agreement() == Agreement.ORDER_ONLY));
      varying |= answers.doubted.isPresent();
    }
    Dice dice = new Seed(trial.data().size()).dice();
    boolean many = trial.data().tables().values().stream().anyMatch(rows -> rows.size() > 1);
    for (int i = 0; many && i <= (run.timedOut() ? 0 : SHUFFLES) && answers.holds(); i++) {
      Dataset reordered = trial.data().eachTable(i == 0 ? Lists::reverse : dice::shuffled);
      database.run(trial.with(reordered), timeout).ifPresent(again -> answers.add(again, false));
    }
    if (!run.timedOut() && many) {
      askOtherwise(trial, timeout, otherReadings, answers);
    }
    return answers.verdict().or(() -> answers.countsDiffer ? Optional.empty() : clockBound);
  }

  private void askOtherwise(
      Trial trial, Duration timeout, List<String> otherReadings, Answers answers) {
    for (int side = 0; side < 2 && answers.holds(); side++) {
      UserQuery query = database.queries().get(side);
      for (ParameterBinder.Text tieBreak :
          database.load(trial.data()) ? query.tieBreaks() : List.<ParameterBinder.Text>of()) {
        answers.addIfRows(side, database.ask(tieBreak, trial, timeout));
      }
      for (String way : otherReadings) {
        if (answers.holds() && database.load(trial.data()) && database.execute(way)) {
          answers.addIfRows(side, database.ask(query.text(), trial, timeout));
        }
        rules.forward().forEach(database::execute);
      }
    }
    database.load(trial.data());
  }

  /** As {@link #doubt}, after the clock has moved on; that is too slow to do for every trial. */
  Optional<Input> doubtLater(Run run, Duration timeout) {
    Answers answers = new Answers(run);
    if (readsClock && !answers.countsDiffer) {
      Uninterruptibles.sleepUninterruptibly(
          Duration.ofMillis(1010 - System.currentTimeMillis() % 1000));
      database.run(run.trial(), timeout).ifPresent(again -> answers.add(again, false));
      clockBound = answers.verdict();
    }
    return answers.verdict();
  }

  /** Further answers of both queries, held against their first ones. */
  private static final class Answers {
    private final Run first;
    private Optional<Input> doubted = Optional.empty();

    /** Whichever rows each query picks, they differ for as long as their numbers always do. */
    private boolean countsDiffer;

    Answers(Run first) {
      this.first = first;
      countsDiffer = size(first.left()) != size(first.right());
    }

    void add(Run again, boolean ordered) {
      add(0, again.left(), ordered);
      add(1, again.right(), ordered);
    }

    /** A rewritten query may fail for reasons of its own. */
    void addIfRows(int side, Outcome again) {
      if (again instanceof Outcome.Rows) {
        add(side, again, false);
      }
    }

    private void add(int side, Outcome again, boolean ordered) {
      Outcome before = first.outcomes().get(side);
      Agreement agreement = Agreement.of(before, again, ordered);
      if (agreement == Agreement.DIFFERENT || agreement == Agreement.ORDER_ONLY) {
        doubted = doubted.or(() -> Optional.of(side == 0 ? Input.LEFT : Input.RIGHT));
        countsDiffer &= size(before) == size(again);
      }
    }

    boolean holds() {
      return verdict().isEmpty();
    }

    Optional<Input> verdict() {
      return countsDiffer ? Optional.empty() : doubted;
    }

    private static int size(Outcome outcome) {
      return outcome instanceof Outcome.Rows rows ? rows.rows().size() : -1;
    }
  }
}
