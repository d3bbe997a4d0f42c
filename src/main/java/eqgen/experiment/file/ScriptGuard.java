package eqgen.experiment.file;

import eqgen.dialect.Confinement;
import eqgen.dialect.Connector;
import eqgen.dialect.Dialect;
import eqgen.experiment.Directive;
import eqgen.sql.Lexer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the statements of a finding that could reach the user's own tables or files. */
public final class ScriptGuard {
  private final Connector connector;
  private final Confinement confinement;
  private final Set<String> own;

  /** {@code namespaces} are those that the server had before we came. */
  public ScriptGuard(Dialect dialect, List<String> namespaces) {
    connector = dialect.connector();
    confinement = new Confinement(connector.guard(), namespaces);
    own = dialect.ownStatements();
  }

  /** What the first such statement could reach. */
  public Optional<String> refusal(List<String> statements) {
    return statements.stream()
        .filter(sql -> !own.contains(sql) && Directive.of(sql).isEmpty())
        .map(
            sql ->
                connector.server() == null
                    ? connector
                        .guard()
                        .files()
                        .refusal(Lexer.code(sql))
                        .map("a file outside the scratch folder: "::concat)
                    : confinement.refusal(sql).map("outside our own namespace: "::concat))
        .flatMap(Optional::stream)
        .findFirst();
  }
}
