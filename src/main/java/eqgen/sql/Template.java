package eqgen.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SQL text with holes: {@code {name}} is a placeholder and {@code {a | b}} a choice. Any other
 * braces are left as they are.
 */
public final class Template {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\w.]+)}");

  private Template() {}

  /** Fills each placeholder, left to right. What is put in is never scanned again. */
  public static String fill(String template, UnaryOperator<String> lookup) {
    Matcher matcher = PLACEHOLDER.matcher(template);
    StringBuilder result = new StringBuilder();
    int done = 0;
    while (matcher.find()) {
      result.append(template, done, matcher.start()).append(lookup.apply(matcher.group(1)));
      done = matcher.end();
    }
    return result.append(template, done, template.length()).toString();
  }

  public static List<String> placeholders(String template) {
    return PLACEHOLDER.matcher(template).results().map(match -> match.group(1)).toList();
  }

  /** Settles each choice with {@code chooser}. */
  public static String choose(String template, Function<List<String>, String> chooser) {
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', open + 1)) {
      List<String> options = new ArrayList<>();
      int depth = 0;
      int start = open + 1;
      for (int i = open; i < template.length(); i++) {
        char character = template.charAt(i);
        depth += character == '{' ? 1 : character == '}' ? -1 : 0;
        if (depth == 1 && template.startsWith(" | ", i)) {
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
}
