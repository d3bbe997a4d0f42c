package eqgen.fuzz.workload;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import eqgen.core.BadInputException;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.dialect.ExecutionRules;
import eqgen.experiment.Directive;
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
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A query whose constants the equivalent side binds as parameters. A cast gives each the type that
 * it has as a constant on the base side.
 *
 * @param script the dialect's lines, with their choices settled
 */
public record BoundQuery(
    Statement query, ExecutionRules.Parameters rules, String marker, List<String> script)
    implements Step.Respelled {
  private static final Pattern PLAIN =
      Pattern.compile("-?\\d{1,9}|'[^'\\\\]*'|(DATE|TIMESTAMP) '[^']*'");
  private static final Pattern HOLE = Pattern.compile("\u0001(\\d+)\u0001");

  /** The query as a plain read, if it has no constant to bind. */
  public static Step of(Statement query, ExecutionRules.Parameters rules, Dice dice) {
    BoundQuery bound =
        new BoundQuery(
            query,
            rules,
            dice.pick(rules.markers()),
            Sequences.filter(
                Sequences.map(rules.sql(), line -> Template.choose(line, dice::pick)),
                line -> !line.isBlank()));
    return bound.constants().isEmpty() ? new Step.Read(query) : bound;
  }

  /**
   * An engine cannot tell that {@code a + ?} in the select list is the {@code a + ?} that it groups
   * or sorts by.
   */
  private List<Expr.Literal> constants() {
    boolean matches =
        Sequences.any(
            Trees.queries(query.tree()),
            part ->
                part instanceof Query.Select select
                    && (!select.grouping().keys().isEmpty() || select.distinct()));
    return matches && !areNumbered()
        ? List.of()
        : Trees.exprs(query.tree()).stream()
            .flatMap(
                expr -> expr instanceof Expr.Literal literal ? Stream.of(literal) : Stream.empty())
            .filter(
                literal ->
                    rules.casts().containsKey(literal.kind())
                        && PLAIN.matcher(literal.sql()).matches())
            .distinct()
            .toList();
  }

  /** Whether a parameter that stands in two places is known to be one. */
  private boolean areNumbered() {
    return marker.contains("{n}");
  }

  private String text(Function<Expr.Literal, String> spelling) {
    List<Expr.Literal> constants = constants();
    return Printer.print(
        Trees.rewrite(
            query.tree(),
            node ->
                node instanceof Expr.Literal literal && constants.contains(literal)
                    ? new Expr.Literal(
                        literal.kind(),
                        requireNonNull(rules.casts().get(literal.kind()))
                            .replace("{0}", spelling.apply(literal)))
                    : node));
  }

  @Override
  public Statement statement(SideName side) {
    return query;
  }

  @Override
  public Step with(Statement both) {
    return new BoundQuery(both, rules, marker, script);
  }

  /** Without the earlier run, or without what comes between the two. */
  @Override
  public List<Step> plainer() {
    return IntStream.range(0, script.size())
        .filter(i -> Directive.MAY_FAIL.is(script.get(i)))
        .<Step>mapToObj(
            i -> {
              int end =
                  i
                      + 1
                      + Iterables.indexOf(
                          script.subList(i + 1, script.size()),
                          line -> Directive.of(line).isEmpty());
              return new BoundQuery(
                  query, rules, marker, Sequences.spliced(script, i, end + 1, List.of()));
            })
        .toList();
  }

  @Override
  public List<String> lines(SideName side) {
    List<Expr.Literal> constants = constants();
    if (side == SideName.BASE || constants.isEmpty()) {
      return List.of(text(Expr.Literal::sql));
    }
    List<Expr.Literal> sent = new ArrayList<>(areNumbered() ? constants : List.of());
    String prepared =
        HOLE.matcher(text(literal -> "\u0001" + constants.indexOf(literal) + "\u0001"))
            .replaceAll(
                hole -> {
                  int index = Integer.parseInt(hole.group(1));
                  sent.addAll(areNumbered() ? List.of() : List.of(constants.get(index)));
                  return Matcher.quoteReplacement(
                      marker.replace("{n}", Integer.toString(index + 1)));
                });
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
