package eqgen.engine.pipe;

import eqgen.dialect.ErrorClass;
import eqgen.dialect.Errors;
import eqgen.engine.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How statements and answers cross the pipes of one running program. */
interface Protocol {
  /**
   * For when a statement has worked, but a query of ours that asks more about its answer has not.
   * That is no fault of the statement.
   */
  Outcome.Failure UNREADABLE =
      new Outcome.Failure(ErrorClass.LIMIT, "eqgen's own query about the answer failed");

  /**
   * Throws if the program's output ends. After too many rows or {@link #UNREADABLE}, no more can be
   * read.
   */
  Outcome exchange(String sql) throws IOException;

  /** The names of a query's columns, without running it; none if the program cannot tell. */
  default List<String> columns(String sql) throws IOException {
    return List.of();
  }

  /** Makes the database new and empty, if that can be done without a new process. */
  default boolean reset() throws IOException {
    return false;
  }

  /** As {@link Session#digest}; null ends it. */
  default boolean digest(@Nullable Integer bucket) {
    return false;
  }

  /** Goes over to the database in the file, if the program can. */
  default boolean open(Path file) throws IOException {
    return false;
  }

  /** As {@link Session#requireInStep}. */
  default void requireInStep() throws IOException {}

  /** What it means that the program has ended during a statement. */
  default Outcome.Failure afterExit(Outcome.Failure lastWords) {
    return lastWords;
  }

  /** The engine's message, and its class. */
  static Outcome.Failure failure(Errors errors, String message) {
    String text = errors.text(null, 0, message);
    return new Outcome.Failure(errors.classify(text), text);
  }
}
