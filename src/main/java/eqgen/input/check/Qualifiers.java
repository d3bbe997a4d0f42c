package eqgen.input.check;

import static java.util.stream.Collectors.joining;

import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Takes namespaces off a user's names, since all tables are made in a namespace of ours. */
record Qualifiers(Dialect dialect, Notes notes) {
  private static final Set<String> BEFORE_A_TABLE =
      Set.of("from", "join", "into", "update", "using");

  /**
   * Code without the namespaces that it names: in its body, as its search path, or as the home of
   * an extension.
   */
  List<Token> offCode(List<Token> tokens, Set<String> namespaces) {
    String any =
        namespaces.stream()
            .filter(name -> !name.matches("(?i)information_schema|pg_catalog"))
            .map(name -> "|" + Pattern.quote(name))
            .collect(joining("", "(?:public", ")"));
    Pattern qualifier = Pattern.compile("(?i)(?<![\\w.])\"?" + any + "\"?\\.");
    // Code that looks in the catalog for the user's namespace must find ours.
    Pattern inCatalog = Pattern.compile("(?i)((?:schema\\w*|nspname)\\s*=\\s*)'" + any + "'");
    List<Token> kept = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.is("schema") && tokens.size() > 1 && tokens.get(1).is("extension")) {
        i++;
      } else if (token.is("set")
          && i + 3 < tokens.size()
          && tokens.get(i + 1).word().equals("search_path")) {
        i += 3;
        while (i + 1 < tokens.size() && tokens.get(i + 1).is(",")) {
          i += 2;
        }
      } else if (token.type() == Token.Type.STRING) {
        String body = qualifier.matcher(token.text()).replaceAll("");
        kept.add(token.withText(inCatalog.matcher(body).replaceAll("$1current_schema")));
      } else {
        kept.add(token);
      }
    }
    return kept;
  }

  /** Where the schema has only one table of a name, any qualifier means that one. */
  List<Token> offTables(List<Token> tokens, Predicate<Token> isTable, Collection<String> declared) {
    Set<String> qualifiers = new TreeSet<>();
    for (int start = 1; start < tokens.size(); start++) {
      int end = start;
      while (end + 2 < tokens.size() && tokens.get(end + 1).is(".")) {
        end += 2;
      }
      List<Token> name = tokens.subList(start, end + 1);
      // In extract(year FROM o.orders), o is an alias, and so stands somewhere without a dot.
      if (end > start
          && BEFORE_A_TABLE.contains(tokens.get(start - 1).word())
          && isTable.test(tokens.get(end))
          && !standsWithoutDot(name.get(0).word(), tokens)) {
        name.subList(0, name.size() - 2).stream()
            .filter(Token::isName)
            .forEach(token -> qualifiers.add(token.word()));
        if (declared.stream().noneMatch(Token.join(name)::equalsIgnoreCase)) {
          notes.add(
              Token.join(name) + " is taken for the schema's one " + tokens.get(end).text() + ".");
        }
      }
    }
    return qualifiers.isEmpty()
        ? tokens
        : new Confinement(dialect.connector().guard(), qualifiers).unqualified(tokens);
  }

  private static boolean standsWithoutDot(String word, List<Token> tokens) {
    return IntStream.range(0, tokens.size())
        .filter(i -> tokens.get(i).word().equals(word))
        .anyMatch(i -> i + 1 == tokens.size() || !tokens.get(i + 1).is("."));
  }
}
