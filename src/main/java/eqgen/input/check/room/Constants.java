package eqgen.input.check.room;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The const vals and static final fields of some Kotlin or Java source, by where they stand. */
public final class Constants {
  private static final Set<String> CONTAINERS =
      Set.of("class", "object", "interface", "enum", "record");
  private static final Set<String> TYPES =
      Set.of("String", "int", "long", "short", "byte", "char", "boolean", "double", "float");
  private static final int MAX_DEPTH = 200;

  private final List<Lexeme> source;
  private final ListMultimap<String, Declaration> byName = ArrayListMultimap.create();

  /** {@code start} is the place of its expression in the source. */
  record Declaration(List<String> path, int start, boolean kotlin) {
    List<String> scope() {
      return path.subList(0, path.size() - 1);
    }
  }

  private Constants(List<Lexeme> source) {
    this.source = source;
  }

  public static Constants of(String text) {
    Constants constants = new Constants(Lexeme.all(text));
    constants.scan();
    return constants;
  }

  boolean isEmpty() {
    return byName.isEmpty();
  }

  private String word(int at) {
    return at >= 0 && at < source.size() ? source.get(at).text() : "";
  }

  private void scan() {
    // A brace that opens no class, such as a function's or a companion's, adds an empty name.
    List<String> open = new ArrayList<>();
    Set<String> modifiers = new HashSet<>();
    Set<String> interfaces = new HashSet<>();
    String pending = "";
    int parentheses = 0;
    for (int i = 0; i < source.size(); i++) {
      String word = word(i);
      parentheses += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
      boolean named = i + 1 < source.size() && source.get(i + 1).type() == Lexeme.Type.NAME;
      if (CONTAINERS.contains(word) && !word(i - 1).equals(".") && !word(i - 1).equals(":")) {
        pending = named && !word(i - 1).equals("companion") ? word(i + 1) : "";
        if (word.equals("interface")) {
          interfaces.add(pending);
        }
      } else if (word.equals("{") && open.size() == MAX_DEPTH) {
        throw new BadInputException(
            "line " + source.get(i).line() + ": braces nest deeper than the limit of " + MAX_DEPTH);
      } else if (word.equals("{")) {
        open.add(parentheses > 0 ? "" : pending);
        pending = parentheses > 0 ? pending : "";
      } else if (word.equals("}") && !open.isEmpty()) {
        open.remove(open.size() - 1);
      } else if (word.equals("val") && word(i - 1).equals("const")) {
        declare(open, i + 1, true);
      } else if (word(i + 1).equals("=")
          && parentheses == 0
          && (TYPES.contains(word(i - 1))
              || (word(i - 1).equals(",") && !Collections.disjoint(modifiers, TYPES)))
          && (modifiers.containsAll(Set.of("static", "final"))
              || (!open.isEmpty() && interfaces.contains(Sequences.last(open))))) {
        declare(open, i, false);
      }
      if (parentheses == 0 && (word.equals("fun") || word.equals("val") || word.equals("var"))) {
        pending = "";
      }
      if (word.equals(";") || word.equals("{") || word.equals("}")) {
        modifiers = new HashSet<>();
      } else {
        modifiers.add(word);
      }
    }
  }

  private void declare(List<String> open, int name, boolean kotlin) {
    List<String> path =
        Stream.concat(open.stream().filter(scope -> !scope.isEmpty()), Stream.of(word(name)))
            .toList();
    // A type, as in "const val A: kotlin.String =", takes at most four lexemes.
    IntStream.rangeClosed(name + 1, name + 5)
        .filter(at -> word(at).equals("="))
        .findFirst()
        .ifPresent(at -> byName.put(word(name), new Declaration(path, at + 1, kotlin)));
  }

  /** The declarations that a reference may mean, seen from within the classes {@code scope}. */
  List<Declaration> find(Reference reference, List<String> scope) {
    List<Declaration> named = byName.get(reference.name());
    // A package, or the class that Kotlin makes of a file, is not among the braces.
    List<String> path = reference.path();
    while (path.size() > 1
        && (Character.isLowerCase(path.get(0).charAt(0)) || path.get(0).endsWith("Kt"))
        && named.stream().noneMatch(declared -> reference.mayMean(declared.path()))) {
      path = path.subList(1, path.size());
    }
    for (int depth = scope.size(); depth >= 0; depth--) {
      List<String> full = Stream.concat(scope.subList(0, depth).stream(), path.stream()).toList();
      List<Declaration> exact =
          named.stream().filter(declared -> declared.path().equals(full)).toList();
      if (!exact.isEmpty()) {
        return exact;
      }
    }
    Reference bare = new Reference(reference.written(), path, reference.quote());
    return named.stream().filter(declared -> bare.mayMean(declared.path())).toList();
  }

  Expression.Constant evaluate(
      Declaration declaration, Function<Reference, Expression.Constant> resolver) {
    Expression expression =
        new Expression(source, declaration.start(), declaration.kotlin(), resolver);
    Expression.Constant value = expression.read();
    if (expression.goesOn()) {
      throw new BadInputException(
          "cannot work out the constant "
              + String.join(".", declaration.path())
              + ", because of "
              + expression.next().text()
              + " in line "
              + expression.next().line()
              + " of the constants");
    }
    return value;
  }
}
