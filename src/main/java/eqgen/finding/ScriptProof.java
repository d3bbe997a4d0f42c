package eqgen.finding;

import static java.util.stream.Collectors.toSet;

import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.edit.ScriptEdits;
import eqgen.experiment.DatabasePair;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Statement;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.ViewInliner;
import eqgen.experiment.answer.Volatility;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Proves that a query has one right answer after a set-up of which only the text is known. */
record ScriptProof(Dialect dialect, DatabasePair databases) {
  /** Why it may have several, if it may. */
  Optional<String> objection(Experiment experiment) {
    ViewInliner views = new ViewInliner();
    List<Command> routines = new ArrayList<>();
    Set<String> declared =
        ScriptEdits.tables(experiment).stream()
            .flatMap(table -> table.columns().stream().map(Column::name))
            .collect(toSet());
    for (String sql :
        Sequences.filter(experiment.base().setup(), line -> Directive.of(line).isEmpty())) {
      List<Token> tokens = Lexer.code(sql);
      Optional<String> varying = Volatility.in(tokens, dialect.unstable(), declared);
      Command head = Parser.head(tokens);
      if (varying.isPresent()) {
        return varying.map(word -> word + " in the set-up depends on more than the rows");
      } else if (head.creates("view")) {
        try {
          views.define(Parser.command(tokens), 0);
        } catch (BadInputException e) {
          return Optional.of("a view of the set-up cannot be parsed");
        }
      } else if (head.creates("macro", "function")) {
        routines.add(head);
      }
    }
    List<Token> whole = views.expanded(Lexer.code(experiment.query().text()));
    if (Sequences.any(
        routines,
        routine ->
            routine.name().isEmpty()
                || Sequences.any(
                    whole, token -> token.word().equals(Sequences.last(routine.name()).word())))) {
      return Optional.of("it calls a routine of the set-up, which may choose among rows");
    }
    TableComparison tables = TableComparison.of(experiment, dialect, databases);
    if (!tables.differences().isEmpty()
        && !experiment.base().setup().equals(experiment.equivalent().setup())) {
      return Optional.of("the set-up leaves other rows under other settings");
    }
    return SingleAnswerProof.objection(
        Statement.outside(Token.join(whole)), new TableTypes(tables.tables()), dialect);
  }
}
