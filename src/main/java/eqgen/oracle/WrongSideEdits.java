package eqgen.oracle;

import static java.util.Objects.requireNonNull;

import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.generate.object.EquivalentObject;
import eqgen.generate.object.Layer;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.rewrite.Rewrite;
import eqgen.generate.rewrite.RewrittenQuery;
import eqgen.sql.Command;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Experiments that keep the wrong side of a finding, and work the trusted answer out in another
 * way. What was only there to keep two sides apart can then go: a fault of the plain tables needs
 * no object, and a view can be written into the query.
 */
public record WrongSideEdits(Dialect dialect, WrongSide wrong, List<Blame> blamed) {
  public List<Experiment> candidates(Experiment experiment) {
    if (experiment.changes()
        || experiment.sameObjects()
        || ObjectLayout.builders(experiment).isEmpty()) {
      return List.of();
    }
    Experiment bare =
        ObjectLayout.withLayers(
            experiment, Collections.nCopies(ObjectLayout.layers(experiment).size(), Layer.NONE));
    if (wrong == WrongSide.BASE && experiment.last() instanceof Step.Read) {
      return withTrustedAnswers(
          bare.withSide(
              SideName.EQUIVALENT,
              side ->
                  side.withSetup(experiment.base().setup())
                      .withModes(List.of())
                      .withSwitchedOff(null)));
    }
    return inlined(experiment)
        .map(query -> bare.withLast(new Step.Read(query)))
        .map(flat -> Sequences.concat(List.of(flat), withTrustedAnswers(flat)))
        .orElse(List.of());
  }

  private List<Experiment> withTrustedAnswers(Experiment plain) {
    List<Experiment> edits = new ArrayList<>();
    RewrittenQuery.all(
            plain.query(), new Rewrite.Context(dialect.rewrites(), plain.data().asTables()))
        .forEach(step -> edits.add(plain.withLast(step)));
    dialect.switches().stream()
        .filter(option -> Sequences.any(blamed, blame -> blame.name().equals(option.name())))
        .forEach(
            option ->
                edits.add(
                    plain.withSide(SideName.EQUIVALENT, side -> side.withSwitchedOff(option))));
    return edits;
  }

  /**
   * The query with each view as a derived table, if the objects are nothing but views over their
   * tables.
   */
  private static Optional<Statement> inlined(Experiment experiment) {
    Map<String, Query> views = new HashMap<>();
    Map<String, String> tables = new HashMap<>();
    for (EquivalentObject object :
        Sequences.filter(ObjectLayout.objects(experiment), object -> !object.layer().isNone())) {
      tables.put(object.table().stem() + "__base", object.table().name());
      for (EquivalentObject.Definition definition :
          Sequences.filter(
              object.statements(),
              statement -> !statement.builder().equals(Layer.NONE.builder()))) {
        Command command = Parser.command(Lexer.code(definition.sql()));
        if (!command.creates("view") || command.query() == null) {
          return Optional.empty();
        }
        views.put(Sequences.last(command.name()).text(), expanded(command.query(), views, tables));
      }
    }
    return Optional.of(
        Statement.outside(
            Printer.print(expanded(Parser.query(experiment.query().text()), views, tables))));
  }

  private static Query expanded(Query query, Map<String, Query> views, Map<String, String> tables) {
    return Trees.rewriteFroms(
        query,
        from ->
            !(from instanceof From.Named named)
                ? from
                : views.containsKey(named.name())
                    ? new From.Derived(
                        requireNonNull(views.get(named.name())), named.alias(), false)
                    : tables.containsKey(named.name())
                        ? new From.Named(requireNonNull(tables.get(named.name())), named.alias())
                        : from);
  }
}
