package eqgen.fuzz;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.Words;
import eqgen.dialect.Dialect;
import eqgen.dialect.Recipe;
import eqgen.equivalence.Equivalent;
import eqgen.equivalence.ObjectCheck;
import eqgen.equivalence.ObjectGenerator;
import eqgen.equivalence.Sides;
import eqgen.generator.PredicateSource;
import eqgen.generator.TableGenerator;
import eqgen.lab.Lab;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Tries each builder alone, over many seeds, under the object check. */
public final class Sweep {
  /** How many tables a builder may decline, for each one that it is to be tried on. */
  private static final int PATIENCE = 60;

  private final Dialect dialect;
  private final Options.Generation options;
  private final PredicateSource predicates;
  private final Map<String, String> omitted;
  private final int seeds;

  /** A builder's mark. */
  public enum Status {
    OK,
    NOT_EQUIVALENT,
    FAILED,
    NOT_EXERCISED
  }

  /** A builder, its mark and the reason. */
  public record Line(String builder, Status status, String reason) {}

  private Sweep(Survey.Result survey, Setup setup, int seeds) {
    this.dialect = survey.dialect();
    this.omitted = survey.omitted();
    this.options = setup.options().generation();
    this.predicates = setup.sources().predicates(dialect);
    this.seeds = seeds;
  }

  /** Reports a line for every builder with a weight, in the dialect's order. */
  public static void run(Setup setup, int seeds, Consumer<Line> listener) {
    Dialect dialect = setup.dialect();
    Crew crew = setup.crew();
    Sweep sweep = new Sweep(Survey.of(dialect, crew), setup, seeds);
    List<Recipe> builders =
        dialect.builders().stream().filter(recipe -> recipe.weight() > 0).toList();
    Deque<Recipe> waiting = new ArrayDeque<>(builders);
    Map<String, Line> done = new HashMap<>();
    crew.forEach(
        builders,
        (lab, recipe) -> {
          Line line = sweep.alone(recipe, lab);
          synchronized (done) {
            done.put(recipe.name(), line);
            while (!waiting.isEmpty() && done.containsKey(waiting.getFirst().name())) {
              listener.accept(done.get(waiting.removeFirst().name()));
            }
          }
        });
  }

  private Line alone(Recipe recipe, Lab lab) {
    for (String variant : recipe.variants()) {
      String complaint = omitted.get(Survey.key(recipe, variant));
      if (complaint != null) {
        return new Line(
            recipe.name(),
            Status.FAILED,
            (variant.isEmpty() ? "" : "variant " + variant + ": ") + complaint);
      }
    }
    ObjectGenerator generator = new ObjectGenerator(dialect, predicates);
    int wanted = Math.max(seeds, recipe.variants().size());
    int built = 0;
    for (int attempt = 0; built < wanted && attempt < wanted * PATIENCE; attempt++) {
      Seed seed = new Seed(options.seed()).split(recipe.name()).split(attempt);
      Table table =
          TableGenerator.tables(dialect, options.shape(), seed.split("tables")).get(0).named("t");
      Optional<Equivalent> object =
          generator.alone(
              table, recipe, recipe.variants().get(built % recipe.variants().size()), seed);
      if (object.isPresent()) {
        built++;
        ObjectCheck.Result result =
            new ObjectCheck(dialect, lab)
                .buildAndCheck(new Sides(List.of(object.get()), List.of(), null));
        if (!(result instanceof ObjectCheck.Sound)) {
          boolean differs =
              result instanceof ObjectCheck.RowsDiffer
                  || (result instanceof ObjectCheck.Unsound unsound && unsound.lossy());
          String script =
              object.get().statements().stream()
                  .map(Equivalent.Statement::sql)
                  .collect(joining("; "));
          return new Line(
              recipe.name(),
              differs ? Status.NOT_EQUIVALENT : Status.FAILED,
              result.describe() + " after: " + Ascii.truncate(script, 2000, "..."));
        }
      }
    }
    return built == 0
        ? new Line(
            recipe.name(),
            Status.NOT_EXERCISED,
            "it declined all of " + wanted * PATIENCE + " tables")
        : new Line(recipe.name(), Status.OK, Words.count(built, "object") + " checked");
  }
}
