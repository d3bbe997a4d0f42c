package eqgen.input.check.room;

import com.google.common.base.Ascii;
import eqgen.core.BadInputException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A query as it stands in Kotlin or Java: a whole @Query annotation, or just its value. */
public final class RoomQuery {
  private static final Pattern START =
      Pattern.compile(
          "[\\s\\uFEFF]*+(?://[^\\n"
              + "]*+\\s*+|/\\*.*?\\*/\\s*+)*+(?:[@\"]|\\$\\$\"|value\\s*=|(?!(?i:select|values)\\b)[\\w.]++\\s*+\\+|\\w++[._][\\w.]++\\s*+$|[A-Z]++_\\w++\\s*+$)",
          Pattern.DOTALL);

  private RoomQuery() {}

  /** Whether the text is source code, and not SQL. */
  public static boolean isOne(String text) {
    return START.matcher(text).lookingAt();
  }

  static String sql(String text, Function<Reference, Expression.Constant> resolver) {
    List<Lexeme> source = Lexeme.all(text);
    int start = 0;
    if (source.get(0).is("@")) {
      List<Integer> found =
          IntStream.range(1, source.size() - 1)
              .filter(i -> source.get(i).is("Query") && source.get(i + 1).is("("))
              .filter(i -> Stream.of("@", ".", ":").anyMatch(source.get(i - 1)::is))
              .boxed()
              .toList();
      if (found.size() != 1) {
        throw new BadInputException(
            "expected one @Query annotation, but there are " + found.size());
      }
      start = found.get(0) + 2;
    }
    if (start + 1 < source.size()
        && source.get(start).is("value")
        && source.get(start + 1).is("=")) {
      start += 2;
    }
    Expression expression = new Expression(source, start, true, resolver);
    String sql = expression.read().text();
    Lexeme next = expression.next();
    if (Stream.of("", ",", ")", ";").noneMatch(next::is)) {
      throw new BadInputException(
          "line "
              + next.line()
              + ": expected + or the end of the query, not "
              + Ascii.truncate(next.text(), 40, "..."));
    }
    return sql;
  }
}
