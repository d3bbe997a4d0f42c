package eqgen.generate.rewrite;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import eqgen.core.BadInputException;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import eqgen.dialect.ExecutionRules;
import eqgen.experiment.Contrast;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.sql.Expr;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Template;
import eqgen.sql.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A query whose constants the equivalent side binds as parameters. A cast gives each parameter the
 * type that the constant has on the base side.
 *
 * @param cast the step that would run without parameters: a plain read or a rewritten query, with
 *     its constants in casts
 * @param casts for each kind of constant that is bound, the template of its cast
 * @param marker how the parameter {n} is written
 * @param script the dialect's statements that prepare and run a query, with their choices settled
 */
public record BoundQuery(
    Statement query, Step cast, Map<Kind, String> casts, String marker, List<String> script)
    implements Step.Transformed {
  private static final Pattern PLAIN =
      Pattern.compile("-?\\d{1,9}|'[^'\\\\]*'|(DATE|TIMESTAMP) '[^']*'");
  private static final Pattern HOLE = Pattern.compile("\u0001(\\d+)\u0001");

  /**
   * The step itself if its query has no constant to bind. A rewritten step must then be {@link
   * #refreshed}.
   */
  public static Step of(Step step, ExecutionRules.Parameters rules, Dice dice) {
    Statement query = step.statement(SideName.BASE);
    BoundQuery bound =
        new BoundQuery(
            query,
            step,
            rules.casts(),
            dice.pick(rules.markers()),
            Template.chooseLines(rules.sql(), dice::pick));
    return bound.constants(query).isEmpty() ? step : bound.with(query);
  }

  /**
   * An engine cannot tell that {@code a + ?} in the select list is the {@code a + ?} that it groups
   * or sorts by.
   */
  private List<Expr.Literal> constants(Statement statement) {
    boolean groups =
        Sequences.any(
            Trees.queries(statement.tree()),
            part ->
                part instanceof Query.Select select
                    && (!select.grouping().keys().isEmpty() || select.distinct()));
    return groups && !areNumbered()
        ? List.of()
        : Trees.exprs(statement.tree()).stream()
            .flatMap(
                expr -> expr instanceof Expr.Literal literal ? Stream.of(literal) : Stream.empty())
            .filter(
                literal ->
                    casts.containsKey(literal.kind()) && PLAIN.matcher(literal.sql()).matches())
            .distinct()
            .toList();
  }

  /** Whether a parameter that stands in two places is known to be one. */
  private boolean areNumbered() {
    return marker.contains("{n}");
  }

  private Expr.Literal inCast(Expr.Literal constant, String spelling) {
    return new Expr.Literal(
        constant.kind(), requireNonNull(casts.get(constant.kind())).replace("{0}", spelling));
  }

  @Override
  public Statement statement(SideName side) {
    return side == SideName.BASE ? query : cast.statement(side);
  }

  @Override
  public Step with(Statement both) {
    List<Expr.Literal> constants = constants(both);
    Query tree =
        Trees.rewrite(
            both.tree(),
            node ->
                node instanceof Expr.Literal literal && constants.contains(literal)
                    ? inCast(literal, literal.sql())
                    : node);
    return new BoundQuery(
        both, cast.with(Statement.generated(tree, both.ordered())), casts, marker, script);
  }

  @Override
  public Step refreshed(Dialect dialect, Experiment experiment) {
    return cast instanceof Transformed inner
        ? new BoundQuery(query, inner.refreshed(dialect, experiment), casts, marker, script)
        : this;
  }

  @Override
  public Contrast contrast() {
    return cast.contrast();
  }

  @Override
  public List<String> rewrites() {
    return cast.rewrites();
  }

  /**
   * Without the parameters, without the rewrite, or without a statement of the script that may
   * fail.
   */
  @Override
  public List<Step> simpler() {
    List<Step> edits = new ArrayList<>();
    if (cast instanceof Transformed) {
      edits.add(cast.with(query));
      edits.add(new BoundQuery(query, new Read(query), casts, marker, script).with(query));
    }
    for (int i = 0; i < script.size(); i++) {
      if (Directive.MAY_FAIL.is(script.get(i))) {
        int statement =
            i
                + Iterables.indexOf(
                    script.subList(i, script.size()), line -> Directive.of(line).isEmpty());
        edits.add(
            new BoundQuery(
                query,
                cast,
                casts,
                marker,
                Sequences.spliced(script, i, statement + 1, List.of())));
      }
    }
    return edits;
  }

  @Override
  public List<String> lines(SideName side) {
    if (side == SideName.BASE) {
      return cast.lines(side);
    }
    Query tree = cast.statement(side).tree();
    List<Expr> nodes = Trees.exprs(tree);
    List<Expr.Literal> constants =
        Sequences.filter(
            constants(query), constant -> nodes.contains(inCast(constant, constant.sql())));
    if (constants.isEmpty()) {
      return cast.lines(side);
    }
    List<Expr> inCasts = Sequences.map(constants, constant -> inCast(constant, constant.sql()));
    Query withHoles =
        Trees.rewrite(
            tree,
            node -> {
              int index = node instanceof Expr.Literal ? inCasts.indexOf(node) : -1;
              return index < 0 ? node : inCast(constants.get(index), "\u0001" + index + "\u0001");
            });
    // Markers without numbers take their values in the order of the text.
    List<Expr.Literal> sent = new ArrayList<>(areNumbered() ? constants : List.of());
    String prepared =
        HOLE.matcher(Printer.print(withHoles))
            .replaceAll(
                hole -> {
                  int index = Integer.parseInt(hole.group(1));
                  sent.addAll(areNumbered() ? List.of() : List.of(constants.get(index)));
                  return Matcher.quoteReplacement(
                      marker.replace("{n}", Integer.toString(index + 1)));
                });
    return filled(prepared, sent);
  }

  private List<String> filled(String prepared, List<Expr.Literal> sent) {
    List<String> values = Sequences.map(sent, Expr.Literal::sql);
    List<String> others =
        Sequences.map(
            sent,
            literal ->
                literal.kind() == Kind.INT ? "0" : literal.kind() == Kind.TEXT ? "'a'" : "NULL");
    return Sequences.map(
        script,
        line ->
            Template.fill(
                line,
                hole ->
                    switch (hole) {
                      case "query" -> prepared;
                      case "quoted" ->
                          "'" + prepared.replace("\\", "\\\\").replace("'", "''") + "'";
                      case "values" -> String.join(", ", values);
                      case "others" -> String.join(", ", others);
                      case "variables" -> variables(values, false);
                      case "assignments" -> variables(values, true);
                      case "otherAssignments" -> variables(others, true);
                      default ->
                          throw new BadInputException(
                              "execution.parameters.sql: unknown placeholder {" + hole + "}");
                    }));
  }

  private static String variables(List<String> values, boolean assigned) {
    return IntStream.range(0, values.size())
        .mapToObj(i -> "@p" + i + (assigned ? " = " + values.get(i) : ""))
        .collect(joining(", "));
  }
}
