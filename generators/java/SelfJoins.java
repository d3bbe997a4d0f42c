import eqgen.plugin.Exposed;
import eqgen.plugin.QuerySource;
import eqgen.plugin.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Joins a table with itself on one of its columns: {@code --generator self-joins}. */
public final class SelfJoins implements QuerySource {
  private static final List<String> JOINS = List.of("JOIN", "LEFT JOIN");
  private static final List<String> OPERATORS = List.of("=", "<", "<>");

  @Override
  public String name() {
    return "self-joins";
  }

  @Override
  public List<String> queries(Request request) {
    Random random = new Random(request.seed());
    List<String> queries = new ArrayList<>();
    while (queries.size() < request.limit()) {
      Exposed table = pick(request.tables(), random);
      String column = pick(table.columns(), random).name();
      queries.add(
          String.format(
              "SELECT a.%2$s, b.%2$s FROM %1$s a %3$s %1$s b ON a.%2$s %4$s b.%2$s",
              table.name(), column, pick(JOINS, random), pick(OPERATORS, random)));
    }
    return queries;
  }

  private static <T> T pick(List<T> options, Random random) {
    return options.get(random.nextInt(options.size()));
  }
}
