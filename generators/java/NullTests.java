import eqgen.plugin.PredicateSource;
import eqgen.plugin.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Splits and filters on whether a column is NULL: {@code --predicates null-tests}. */
public final class NullTests implements PredicateSource {
  @Override
  public String name() {
    return "null-tests";
  }

  @Override
  public List<String> predicates(Request request) {
    List<String> tests = new ArrayList<>();
    request.tables().get(0).columns().forEach(column -> tests.add(column.name() + " IS NULL"));
    Collections.shuffle(tests, new Random(request.seed()));
    return tests;
  }
}
