package eqgen.sql;

import eqgen.core.Sequences;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * SQL text with holes: {@code {name}} is a placeholder and {@code {a | b}} a choice. Any other
 * braces are left as they are.
 */
public final class Template {

  private static final String BRACE = "brace";

  private Template() {}

  /** Text for a template, in which no brace starts a placeholder. */
  static String escape(String text) {
    return text.replace("{", "{" + BRACE + "}");
  }

  /** Fills each placeholder, left to right. What is put in is never scanned again. */
  public static String fill(String template, UnaryOperator<String> lookup) {
    StringBuilder result = new StringBuilder();
    fill(template, result, name -> result.append(lookup.apply(name)));
    return result.toString();
  }

  /**
   * Appends the template to {@code out}; {@code writer} appends what each placeholder stands for.
   */
  static void fill(String template, StringBuilder out, Consumer<String> writer) {
    int done = 0;
    // Not a regular expression: every node of every query comes through here.
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
      int close = open + 1;
      while (close < template.length() && isNamePart(template.charAt(close))) {
        close++;
      }
      if (close > open + 1 && template.startsWith("}", close)) {
        out.append(template, done, open);
        String name = template.substring(open + 1, close);
        if (name.equals(BRACE)) {
          out.append('{');
        } else {
          writer.accept(name);
        }
        done = close + 1;
      }
    }
    out.append(template, done, template.length());
  }

  private static boolean isNamePart(char character) {
    return character == '_'
        || character == '.'
        || (character < 128 && Character.isLetterOrDigit(character));
  }

  public static List<String> placeholders(String template) {
    List<String> names = new ArrayList<>();
    fill(template, new StringBuilder(), names::add);
    return names;
  }

  /** Every different way to settle its choices. */
  public static Set<String> spellings(String template) {
    Set<String> all = new LinkedHashSet<>();
    Deque<List<Integer>> paths = new ArrayDeque<>(List.of(List.of()));
    while (!paths.isEmpty()) {
      List<Integer> given = paths.remove();
      List<Integer> taken = new ArrayList<>();
      all.add(
          choose(
              template,
              options -> {
                boolean free = taken.size() >= given.size();
                // Past the given path it takes the first option, and leaves each of the others for
                // a later lap.
                IntStream.range(1, free ? options.size() : 0)
                    .forEach(
                        other ->
                            paths.add(Stream.concat(taken.stream(), Stream.of(other)).toList()));
                taken.add(free ? 0 : given.get(taken.size()));
                return options.get(taken.get(taken.size() - 1));
              }));
    }
    return all;
  }

  /** A template whose spellings are just these. */
  public static String anyOf(Collection<String> spellings) {
    String all = String.join(" | ", spellings);
    return spellings.size() == 1 ? all : "{" + all + "}";
  }

  /** Settles each choice with {@code chooser}. */
  public static String choose(String template, Function<List<String>, String> chooser) {
    if (!template.contains(" | ")) {
      return template;
    }
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
      List<String> options = new ArrayList<>();
      int depth = 0;
      int start = open + 1;
      for (int i = open; i < template.length(); i++) {
        char character = template.charAt(i);
        depth += character == '{' ? 1 : character == '}' ? -1 : 0;
        if (character == ' ' && depth == 1 && template.startsWith(" | ", i)) {
          options.add(template.substring(start, i));
          start = i + 3;
        } else if (depth == 0) {
          if (options.isEmpty()) {
            break;
          }
          options.add(template.substring(start, i));
          String rest = chooser.apply(options) + template.substring(i + 1);
          return template.substring(0, open) + choose(rest, chooser);
        }
      }
    }
    return template;
  }

  /** Each line with its choices settled. A line that comes out blank is left out. */
  public static List<String> chooseLines(
      List<String> lines, Function<List<String>, String> chooser) {
    return Sequences.filter(
        Sequences.map(lines, line -> choose(line, chooser)), line -> !line.isBlank());
  }
}
