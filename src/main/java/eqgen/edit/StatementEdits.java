package eqgen.edit;

import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.TableTypes;
import eqgen.sql.Lexer;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Applies edits of a query's tree to an experiment's last statement, be it ours or from outside.
 */
public record StatementEdits(Dialect dialect) {
  /** A query from outside with its names written out, which lets it be cut as one of ours is. */
  public List<Experiment> resolved(Experiment experiment) {
    return experiment.query().isOutside()
        ? List.of(with(experiment, resolve(experiment)))
        : List.of();
  }

  public List<Experiment> of(Experiment experiment, Function<Query, List<Query>> edits) {
    return Lists.transform(
        experiment.last().hasQuery() ? edits.apply(tree(experiment)) : List.<Query>of(),
        edit -> with(experiment, edit));
  }

  public Experiment changed(Experiment experiment, UnaryOperator<Query> edit) {
    return with(experiment, edit.apply(tree(experiment)));
  }

  private Query resolve(Experiment experiment) {
    return new TableTypes(
            experiment.isScripted() ? ScriptEdits.tables(experiment) : experiment.data().asTables())
        .resolve(experiment.query().tree(), dialect.unstable());
  }

  /**
   * The resolved tree knows that {@code ORDER BY 2} goes with the second output, so it is
   * preferred.
   */
  private Query tree(Experiment experiment) {
    Statement query = experiment.query();
    Query resolved = query.isOutside() ? resolve(experiment) : query.tree();
    return Printer.print(resolved).equals(query.text()) ? resolved : query.tree();
  }

  private static Experiment with(Experiment experiment, Query edited) {
    Statement old = experiment.query();
    if (!old.isOutside()) {
      return experiment.withQuery(Statement.generated(edited, old.ordered()));
    }
    // An edit may change how operators bind, so the tree is read from the new text.
    String text = Printer.print(edited);
    return text.equals(old.text()) || !isQuery(text)
        ? experiment
        : experiment.withQuery(Statement.outside(text));
  }

  /** An edit may leave no query, or put two symbols together that start a comment. */
  private static boolean isQuery(String sql) {
    try {
      List<Token> tokens = Lexer.code(sql);
      return Confinement.onlyReads(tokens) && Token.join(tokens).equals(sql);
    } catch (BadInputException e) {
      return false;
    }
  }
}
