package eqgen.experiment.worker;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.ErrorClass;
import eqgen.engine.Outcome;
import eqgen.experiment.Directive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the {@link Directive} before a statement says of its outcome. */
final class Expectations {
  private final List<Multiset<List<Value>>> serial = new ArrayList<>();
  private @Nullable Directive next;
  private String argument = "";

  void expect(Directive directive, String text) {
    next = directive;
    argument = text;
  }

  void clear() {
    next = null;
  }

  boolean counts() {
    return next == Directive.COUNT;
  }

  /** The outcome of the statement, or a failure if it is not as expected. */
  Outcome judge(Outcome outcome) {
    Directive directive = next;
    clear();
    if (directive == null || outcome.isFault() || outcome.is(ErrorClass.TIMEOUT)) {
      return outcome;
    } else if (outcome instanceof Outcome.Failure) {
      return directive == Directive.REFUSED || directive == Directive.MAY_FAIL
          ? Outcome.Rows.NONE
          : outcome;
    }
    Outcome.Rows answer = (Outcome.Rows) outcome;
    return switch (directive) {
      case REFUSED ->
          new Outcome.Failure(ErrorClass.LIMIT, "a statement that was to be refused is taken");
      case EXPECT ->
          answer.rows().stream()
              .map(row -> Value.bare(Sequences.last(row)))
              .filter(text -> argument.isEmpty() || !text.equalsIgnoreCase(argument))
              .findFirst()
              .<Outcome>map(
                  text ->
                      new Outcome.Failure(
                          ErrorClass.INTERNAL,
                          "a check of the stored data says: " + text.replace('\n', ' ')))
              .orElse(outcome);
      case SERIAL -> {
        serial.add(HashMultiset.create(answer.rows()));
        yield outcome;
      }
      case SERIALIZABLE -> {
        boolean explained = serial.contains(HashMultiset.create(answer.rows()));
        serial.clear();
        yield explained
            ? outcome
            : new Outcome.Failure(
                ErrorClass.INTERNAL,
                "no serial order of the committed transactions leaves these rows"
                    + answer.rows().stream()
                        .map(row -> "\n" + Sequences.map(row, Value::show))
                        .collect(joining()));
      }
      default -> outcome;
    };
  }
}
