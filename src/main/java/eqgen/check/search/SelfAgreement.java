package eqgen.check.search;

import eqgen.core.Sequences;
import eqgen.data.schema.DeclaredTable;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.answer.DeterminismCheck;
import eqgen.experiment.answer.Volatility;
import eqgen.input.check.Input;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Asks whether each of the two queries agrees with itself, in every way that {@code check} knows.
 */
final class SelfAgreement {
  private static final int SHUFFLES = 2;

  private final CheckDatabase database;
  private final List<String> otherReadings;
  private final DeterminismCheck check;
  private final boolean readsClock;

  SelfAgreement(CheckDatabase database) {
    this.database = database;
    Dialect dialect = database.dialect;
    otherReadings = dialect.schema().query().reverse();
    List<Token> tokens = new ArrayList<>();
    Set<String> names = new HashSet<>();
    database.queries.forEach(query -> tokens.addAll(query.tokens()));
    for (DeclaredTable relation : database.schema.relations()) {
      names.add(relation.name());
      relation.columns().forEach(column -> names.add(column.name()));
      if (relation.view()) {
        relation.definitionTokens(dialect.schema()).forEach(tokens::addAll);
      }
    }
    Pattern clock = dialect.unstable().clock();
    // The clock is given time to move once, and not in each of many reruns.
    List<Token> others =
        Sequences.filter(tokens, token -> !clock.matcher(token.text() + "(").find());
    boolean varies = Volatility.in(others, dialect.unstable(), names).isPresent();
    check = new DeterminismCheck(database.runner, List.of(SideName.values()), SHUFFLES, varies);
    readsClock = clock.matcher(Token.join(tokens)).find();
  }

  /** The query that has no single answer on the case, if the difference depends on that. */
  Optional<Input> doubt(Observation seen, Duration timeout) {
    return doubt(seen, timeout, otherReadings);
  }

  /** As {@link #doubt}, but it lets the engine read rows in the order in which it stores them. */
  Optional<Input> doubtAsStored(Observation seen, Duration timeout) {
    return doubt(seen, timeout, List.of());
  }

  private Optional<Input> doubt(Observation seen, Duration timeout, List<String> readings) {
    return check.doubt(seen, timeout, (own, side) -> variants(own, side, readings)).map(Input::of);
  }

  private List<Experiment> variants(Experiment experiment, SideName side, List<String> readings) {
    return Sequences.concat(
        Sequences.map(database.query(side).tieBreaks(), experiment::withQuery),
        Sequences.map(
            readings,
            reading -> experiment.withSide(side, own -> own.withSetup(List.of(reading)))));
  }

  /** As {@link #doubt}, once the clock has moved on. */
  Optional<Input> doubtLater(Observation seen, Duration timeout) {
    return readsClock ? check.doubtLater(seen, timeout).map(Input::of) : Optional.empty();
  }
}
