package eqgen.fuzz;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import eqgen.compare.Verdict;
import eqgen.core.CannotTestException;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Recipe;
import eqgen.dialect.Workload;
import eqgen.engine.Outcome;
import eqgen.equivalence.Equivalent;
import eqgen.equivalence.ObjectGenerator;
import eqgen.equivalence.Sides;
import eqgen.finding.Suspect;
import eqgen.generator.Fragment;
import eqgen.generator.QuerySource;
import eqgen.lab.Lab;
import eqgen.lab.Side;
import eqgen.sql.Expr;
import eqgen.sql.Form;
import eqgen.sql.Operators;
import eqgen.sql.Template;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Finds out once which types, builders and query features this build of the engine accepts, so that
 * no round is wasted on the others.
 */
final class Survey {

  private final Dialect dialect;
  private final Map<String, String> omitted = new ConcurrentSkipListMap<>();
  private final Map<String, Suspect.Seen> faults = new ConcurrentSkipListMap<>();
  private final AtomicInteger tables = new AtomicInteger();

  /**
   * What was found.
   *
   * @param omitted the engine's complaint about each thing that is left out
   * @param faults the crashes and internal errors that trials met
   */
  record Result(Dialect dialect, Map<String, String> omitted, List<Suspect.Seen> faults) {}

  private Survey(Dialect dialect) {
    this.dialect = dialect;
  }

  static Result of(Dialect dialect, Crew crew) {
    Survey survey = new Survey(dialect);
    List<ColumnType> types = survey.types(crew.first());
    List<Consumer<Lab>> trials = new ArrayList<>();
    dialect.builders().stream()
        .filter(recipe -> recipe.weight() > 0)
        .forEach(
            recipe ->
                recipe
                    .variants()
                    .forEach(
                        variant -> trials.add(lab -> survey.tryBuilder(lab, recipe, variant))));
    Lists.partition(dialect.workload().forms(), 24)
        .forEach(forms -> trials.add(lab -> survey.tryForms(lab, forms)));
    trials.add(survey::tryClauses);
    trials.add(survey::trySwitches);
    crew.forEach(trials, (lab, trial) -> trial.accept(lab));
    return new Result(survey.limited(types), survey.omitted, List.copyOf(survey.faults.values()));
  }

  private List<ColumnType> types(Lab lab) {
    for (ColumnType type : dialect.types()) {
      ask(
          lab,
          "type " + type.name(),
          "SELECT " + Objects.requireNonNullElse(type.restore(), "{0}").replace("{0}", "NULL"));
    }
    List<ColumnType> types =
        dialect.types().stream().filter(type -> has("type " + type.name())).toList();
    if (types.isEmpty()) {
      throw new CannotTestException("the engine accepts none of the dialect's types: " + omitted);
    }
    return types;
  }

  private void tryBuilder(Lab lab, Recipe recipe, String variant) {
    ObjectGenerator generator =
        new ObjectGenerator(
            dialect,
            (table, seed) ->
                Optional.of(
                    Fragment.of(
                        Operators.compare(
                            new Expr.Ref("", table.columns().get(0).name()),
                            "IS",
                            new Expr.Literal(Kind.ANY, "NULL")))));
    Optional<Equivalent> object = generator.alone(tableFor(recipe), recipe, variant, new Seed(0));
    if (object.isEmpty()) {
      return;
    }
    Sides sides = new Sides(List.of(object.get()), List.of(), null);
    QuerySource.Draft read = Suspect.readAll(object.get().table());
    for (String sql : Iterables.concat(sides.equivalentScript(), List.of(read.sql()))) {
      if (!ask(lab, key(recipe, variant), sql, sides, read)) {
        // The statement may have left a transaction open, or a setting changed.
        lab.forget();
        return;
      }
    }
  }

  /** One row of two columns that suit the builder. All trials share a database, so names differ. */
  private Table tableFor(Recipe recipe) {

    ColumnType type =
        dialect.types().stream()
            .filter(recipe.columns()::allow)
            .findFirst()
            .orElse(dialect.keyType());
    Value value =
        type.kind() == Kind.INT
            ? Value.of(1)
            : type.kind() == Kind.TEXT ? new Value.Text("a") : Value.NULL;
    List<Column> columns =
        List.of(
            new Column(Column.nameFor(type, 1), type), new Column(Column.nameFor(type, 2), type));
    return new Table("t" + tables.incrementAndGet(), columns, List.of(List.of(value, value)));
  }

  static String key(Recipe recipe, String variant) {
    return "builder "
        + recipe.name()
        + (recipe.variants().size() > 1 ? "#" + (recipe.variants().indexOf(variant) + 1) : "");
  }

  /** Most forms work, so they are tried together, and alone only if that fails. */
  private void tryForms(Lab lab, List<Form> forms) {
    if (lab.ask(
            Side.EQUIVALENT,
            forms.stream().map(this::trial).collect(joining(", ", "SELECT ", "")),
            dialect.limits().timeout())
        instanceof Outcome.Failure) {
      forms.forEach(form -> ask(lab, "function " + form.name(), "SELECT " + trial(form)));
    }
  }

  private String trial(Form form) {
    List<String> args = form.args().stream().map(this::sample).toList();
    String query = "SELECT " + (args.isEmpty() ? "1" : String.join(", ", args));
    String call =
        Template.fill(
            form.settled(options -> options.get(0)).sql(),
            hole -> hole.equals("q") ? query : args.get(Integer.parseInt(hole)));
    // Some engines rank rows only in an ordered window.
    return form.role() == Form.Role.WINDOW ? call + " OVER (ORDER BY lower('1'))" : call;
  }

  private String sample(Kind kind) {
    return switch (kind) {
      case INT, ANY, SAME -> "1";
      case TEXT, LIKE, GLOB -> "lower('1')";
      default -> dialect.literals().literal(kind, Value.NULL).sql();
    };
  }

  private void tryClauses(Lab lab) {
    UnaryOperator<String> onOneRow =
        query ->
            query
                .replaceAll("\\bt\\b(?!\\.)( AS \\w)?", "(SELECT 1 AS c) AS t$1")
                .replace(" AS t AS", " AS");
    for (Workload.Clause clause : dialect.workload().clauses()) {
      ask(
          lab,
          "clause " + clause.name(),
          onOneRow.apply(
              clause.slot().trial(Template.choose(clause.sql(), options -> options.get(0)))));
    }
    for (Workload.Chance chance : Workload.Chance.values()) {
      if (!chance.trial().isEmpty() && dialect.workload().chance(chance) > 0) {
        ask(lab, "clause " + Words.of(chance), onOneRow.apply(chance.trial()));
      }
    }
  }

  private void trySwitches(Lab lab) {
    for (Dialect.Switch option : dialect.switches()) {
      if (ask(lab, "switch " + option.name(), option.off())) {
        ask(lab, "switch " + option.name(), option.on());
      }
    }
  }

  private boolean ask(Lab lab, String key, String sql) {
    return ask(
        lab, key, sql, new Sides(List.of(), List.of(), null), QuerySource.Draft.outside(sql));
  }

  /**
   * Whether the engine takes the statement; {@code sides} and {@code query} would show a fault
   * again.
   */
  private boolean ask(Lab lab, String key, String sql, Sides sides, QuerySource.Draft query) {
    if (!(lab.ask(Side.EQUIVALENT, sql, dialect.limits().timeout().multipliedBy(10))
            instanceof Outcome.Failure failure)
        || failure.is(ErrorClass.VALUE)) {
      return true;
    }
    omitted.put(key, failure.firstLine());
    if (failure.isFault()) {
      Verdict.Differ verdict = new Lab.BuildFailure(Side.EQUIVALENT, sql, failure).verdict();
      faults.put(
          key, new Suspect.Seen(new Suspect(sides, List.of(), query, verdict.kind()), verdict));
    }
    return false;
  }

  private boolean has(String key) {
    return !omitted.containsKey(key);
  }

  private Dialect limited(List<ColumnType> types) {
    Workload workload = dialect.workload();
    Map<Workload.Chance, Double> chances = new EnumMap<>(Workload.Chance.class);
    chances.putAll(workload.chances());
    chances.keySet().removeIf(chance -> !has("clause " + Words.of(chance)));
    return dialect.limitedTo(
        types,
        dialect.builders().stream()
            .map(
                recipe ->
                    recipe.withVariants(
                        recipe.variants().stream()
                            .filter(variant -> has(key(recipe, variant)))
                            .toList()))
            .filter(recipe -> !recipe.variants().isEmpty())
            .toList(),
        new Workload(
            workload.forms().stream().filter(form -> has("function " + form.name())).toList(),
            workload.clauses().stream().filter(clause -> has("clause " + clause.name())).toList(),
            chances,
            workload.lenient(),
            workload.lacks()),
        dialect.switches().stream().filter(option -> has("switch " + option.name())).toList());
  }
}
