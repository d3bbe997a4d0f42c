package eqgen.engine.pipe;

import eqgen.dialect.Connector;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How statements and answers cross the pipes of one running program. */
abstract class Protocol {
  /**
   * For when a statement has worked, but a query of ours that asks more about its answer has not.
   * That is no fault of the statement.
   */
  static final Outcome.Failure UNREADABLE =
      new Outcome.Failure(ErrorClass.LIMIT, "eqgen's own query about the answer failed");

  final EngineProcess process;
  final Connector connector;

  /** As for {@link Session#digest}; null unless that is in force. */
  @Nullable Integer bucket;

  Protocol(EngineProcess process, Connector connector) {
    this.process = process;
    this.connector = connector;
  }

  /**
   * Throws if the program's output ends. After too many rows or {@link #UNREADABLE}, no more can be
   * read.
   */
  abstract Outcome exchange(String sql) throws IOException;

  /** The names of a query's columns, without running it; none if the program cannot tell. */
  List<String> columns(String sql) throws IOException {
    return List.of();
  }

  /** Makes the database new and empty, if that can be done without a new process. */
  boolean reset() throws IOException {
    return false;
  }

  /** Goes over to the database in the file, if the program can. */
  boolean open(Path file) throws IOException {
    return false;
  }

  /** As {@link Session#requireInStep}. */
  void requireInStep() throws IOException {}

  /** What it means that the program has ended during a statement. */
  Outcome.Failure afterExit(Duration timeout) {
    return process.lastWords(timeout);
  }

  /** The engine's message, and its class. */
  final Outcome.Failure failure(String message) {
    String text = connector.errors().text(null, 0, message);
    return new Outcome.Failure(connector.errors().classify(text), text);
  }
}
