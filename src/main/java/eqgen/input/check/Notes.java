package eqgen.input.check;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.primitives.Ints;
import eqgen.data.schema.StatementTokens;
import eqgen.sql.Token;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What would surprise the user, each said once. */
public final class Notes {
  private final Set<String> notes = new LinkedHashSet<>();

  public void add(String note) {
    notes.add(note);
  }

  public List<String> all() {
    return List.copyOf(notes);
  }

  public void compare(UserQuery left, UserQuery right, boolean room, CheckSettings settings) {
    if (left.columns().size() == right.columns().size()
        && !left.columns().equals(right.columns())) {
      boolean moved =
          HashMultiset.create(left.columns()).equals(HashMultiset.create(right.columns()));
      add(
          String.format(
                  "The column names differ: (%s) and (%s).",
                  String.join(", ", left.columns()), String.join(", ", right.columns()))
              + (moved
                  ? " Only their order does, but columns are compared by position."
                  : room ? " Room maps columns by name, so this will break the mapping." : "")
              + (settings.matchNames() ? "" : " Names count only with --match-names."));
    }
    if (left.statement().ordered() != right.statement().ordered()) {
      add(
          "Only "
              + (left.statement().ordered() ? Input.LEFT : Input.RIGHT).label()
              + " has an ORDER BY, so the order of rows is not compared.");
    }
    Set<String> first = StatementTokens.parameters(left.tokens());
    Set<String> second = StatementTokens.parameters(right.tokens());
    List<String> beside = besidePositional(left.tokens());
    List<String> other = besidePositional(right.tokens());
    if (!beside.equals(other) && HashMultiset.create(beside).equals(HashMultiset.create(other))) {
      add(
          "The ? parameters seem to be in another order: they go by their place, so the first is"
              + " compared with "
              + beside.get(0)
              + " on the left and with "
              + other.get(0)
              + " on the right. Name them, as in :id, if the values move with them.");
    }
    if (!first.equals(second)) {
      add(
          "The parameters differ: the left query has "
              + listed(first)
              + ", and the right has "
              + listed(second)
              + ". Only those of the same name get the same value.");
    }
  }

  /** For each numbered parameter in turn, the name that stands before its operator. */
  private static List<String> besidePositional(List<Token> tokens) {
    Map<Integer, String> names = new TreeMap<>();
    for (int i = 2; i < tokens.size(); i++) {
      Integer number = Ints.tryParse(tokens.get(i).parameterName().orElse(""));
      if (number != null) {
        names.putIfAbsent(number, tokens.get(i - 2).word());
      }
    }
    return List.copyOf(names.values());
  }

  private static String listed(Set<String> parameters) {
    return parameters.isEmpty()
        ? "none"
        : parameters.stream().map(Token::spelledAsParameter).collect(joining(", "));
  }
}
