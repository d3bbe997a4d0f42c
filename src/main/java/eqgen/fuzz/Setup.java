package eqgen.fuzz;

import eqgen.dialect.Dialect;
import eqgen.dialect.Dialects;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** All that a run or a sweep works with. */
public record Setup(Options options, Dialect dialect, Sources sources, Crew crew) {
  /** Ends the work in progress. Safe from any thread. */
  public void abort() {
    crew.abort();
    sources.close();
  }

  /**
   * The dialect, less what this build of the engine lacks. A bundled dialect is written for the
   * bundled build, and the tests hold it to that, so a run on it starts at once.
   */
  Survey.Result survey() {
    Options.Engine engine = options.engine();
    boolean bundled =
        dialect.connector().server() == null
            && Dialects.names().contains(engine.dialect().toLowerCase(Locale.ROOT))
            && engine.drivers().isEmpty()
            && engine.plugins().isEmpty()
            && engine.config() == null;
    return bundled ? new Survey.Result(dialect, Map.of(), List.of()) : Survey.of(dialect, crew);
  }
}
