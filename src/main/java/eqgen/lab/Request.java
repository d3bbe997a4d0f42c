package eqgen.lab;

import eqgen.compare.Question;
import eqgen.dialect.Connector;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;

/** What a parent asks of its worker. */
sealed interface Request extends Serializable {
  /** Loads the driver. Answered by the outcome of the version query. */
  record Start(Connector connector, List<String> jars) implements Request {}

  /** Gives a side a new, empty database. */
  record Open(Side side) implements Request {}

  /** Answered by an outcome. */
  record Ask(Side side, String sql, Duration timeout) implements Request {}

  /**
   * Answered by verdicts; they stop short after a fault or a time-out, or once the budget is spent.
   */
  record Compare(List<Question> questions, Duration timeout, Duration budget) implements Request {}
}
