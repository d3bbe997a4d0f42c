package eqgen.generate.edit;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import eqgen.core.Recipe;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.data.Dataset;
import eqgen.data.random.Recipes;
import eqgen.edit.Edits;
import eqgen.experiment.Experiment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Experiments whose big table has fewer rows, plain rows, or a plainer recipe. */
public final class RecipeEdits {
  private static final int MOST_PLAIN_ROWS = 40;

  private RecipeEdits() {}

  /** A few of the rows, written out. */
  public static List<Experiment> plainRows(Experiment experiment) {
    return inEach(
        experiment,
        table ->
            List.of(
                plain(table),
                plain(
                    table.computed(
                        table.columns(),
                        IntStream.range(0, Math.min(table.size(), MOST_PLAIN_ROWS))))));
  }

  public static List<Experiment> farFewerRows(Experiment experiment) {
    return inEach(
        experiment,
        table ->
            IntStream.of(16, 4, 2)
                .map(part -> table.size() / part)
                .filter(rows -> rows > 0)
                .mapToObj(rows -> withRows(table, rows))
                .toList());
  }

  /** Takes off a fourth of the rows, an eighth and so on, which bisects their number. */
  public static List<Experiment> fewerRows(Experiment experiment) {
    return inEach(
        experiment,
        table ->
            IntStream.iterate(table.size() / 4, less -> less > 0, less -> less / 2)
                .mapToObj(less -> withRows(table, table.size() - less))
                .toList());
  }

  private static Table withRows(Table table, int rows) {
    return Recipes.sampled(
        table,
        Sequences.map(
            table.columns(),
            column -> column.withRecipe(requireNonNull(column.recipe()).withRows(rows))));
  }

  private static Table plain(Table table) {
    return table.withColumns(Sequences.map(table.columns(), column -> column.withRecipe(null)));
  }

  public static List<Experiment> plainerRecipes(Experiment experiment) {
    return inEach(
        experiment,
        table ->
            Sequences.map(
                Edits.inEach(
                    table.columns(),
                    column ->
                        Sequences.map(
                            plainer(requireNonNull(column.recipe())), column::withRecipe)),
                columns -> Recipes.sampled(table, columns)));
  }

  private static List<Recipe> plainer(Recipe recipe) {
    List<Recipe> edits = new ArrayList<>();
    edits.add(new Recipe(recipe.rows(), recipe.shape(), recipe.period(), 0, recipe.mapping()));
    Stream.of(Recipe.Shape.SORTED, Recipe.Shape.CYCLE)
        .filter(shape -> shape.compareTo(recipe.shape()) < 0)
        .forEach(
            shape ->
                edits.add(
                    new Recipe(
                        recipe.rows(),
                        shape,
                        recipe.period(),
                        recipe.nullBlock(),
                        recipe.mapping())));
    List<Recipe.Mapping> mappings = new ArrayList<>();
    if (recipe.mapping() instanceof Recipe.Texts texts) {
      mappings.addAll(List.of(new Recipe.Texts(0), new Recipe.Texts(texts.prefix() / 2)));
    } else if (recipe.mapping() instanceof Recipe.Choices choices && choices.values().size() > 1) {
      choices.values().forEach(value -> mappings.add(new Recipe.Choices(List.of(value))));
    }
    mappings.forEach(
        mapping ->
            edits.add(
                new Recipe(
                    recipe.rows(), recipe.shape(), recipe.period(), recipe.nullBlock(), mapping)));
    return edits;
  }

  private static List<Experiment> inEach(
      Experiment experiment, Function<Table, List<Table>> edits) {
    return Lists.transform(
        Edits.inEach(
            experiment.data().asTables(),
            table -> table.isComputed() ? edits.apply(table) : List.of()),
        tables -> experiment.withData(Dataset.ofTables(tables)));
  }
}
