package eqgen.generate.object;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.dialect.BuilderDefinition;
import java.util.List;
import java.util.function.Function;

/** The placeholders that stand for lists of columns. */
record ColumnLists(BuilderDefinition definition, Layer layer, List<Column> all) {
  /** The layer's first or second column; with only one to choose from, that one again. */
  Column chosen(int rank) {
    String name = layer.columns().get(Math.min(rank, layer.columns().size() - 1));
    return all.stream().filter(column -> column.name().equals(name)).findFirst().orElseThrow();
  }

  private boolean isChosen(Column column) {
    return definition.columns().scope() == BuilderDefinition.Scope.ONE
        ? column.equals(chosen(0))
        : layer.columns().contains(column.name());
  }

  String each(Function<Column, String> expression) {
    return list(
        column ->
            (isChosen(column) ? expression.apply(column) : definition.rest() + column.name())
                + " AS "
                + column.name());
  }

  String marked(Function<Column, String> mark) {
    return list(column -> column.definition() + (isChosen(column) ? " " + mark.apply(column) : ""));
  }

  String get(String placeholder) {
    int half = (all.size() + 1) / 2;
    List<Column> unchosen = all.stream().filter(column -> !column.equals(chosen(0))).toList();
    return switch (placeholder) {
      case "C" -> Ddl.names("", all);
      case "a.C" -> Ddl.names("a.", all);
      case "b.C" -> Ddl.names("b.", all);
      case "NEW.C" -> Ddl.names("NEW.", all);
      case "assignments" -> list(column -> column.name() + " = NEW." + column.name());
      case "C1" -> Ddl.names("", all.subList(0, half));
      case "C2" -> Ddl.names("", all.subList(half, all.size()));
      case "a.C1" -> Ddl.names("a.", all.subList(0, half));
      case "b.C2" -> Ddl.names("b.", all.subList(half, all.size()));
      case "reversed" -> Ddl.names("", Lists.reverse(all));
      case "unchosen" -> Ddl.names("", unchosen);
      case "D" -> Ddl.definitions(all);
      case "reversedD" -> Ddl.definitions(Lists.reverse(all));
      case "unchosenD" -> Ddl.definitions(unchosen);
      case "nulls" -> list(column -> "NULL");
      case "fields" -> list(column -> column.name() + " := " + column.name());
      default ->
          throw new BadInputException(
              "builder " + definition.name() + ": {" + placeholder + "} cannot be used there");
    };
  }

  private String list(Function<Column, String> item) {
    return all.stream().map(item).collect(joining(", "));
  }
}
