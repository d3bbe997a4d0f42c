package eqgen.input.check;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.sql.Token;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the line of a statement that an engine's error is about. It names no line rather than a
 * wrong one.
 */
final class ErrorLine {
  private static final int MOST_TRIES = 40;

  /** MySQL quotes the rest of the statement, and the others the token that they could not take. */
  private static final Pattern REST = Pattern.compile("near '(.+)' at line \\d+");

  private static final Pattern NEAR = Pattern.compile("near \"(.+)\"");

  /** The ways in which engines name a column, a table or a function, the most specific first. */
  private static final List<Pattern> NAMES =
      Stream.of(
              "(?:column named|with name|column name:?|column reference|entry for table)"
                  + " [\"']?([\\w.]+)",
              "(?:column|table|function|relation|type|collation sequence):? [\"']?([\\w.]+)")
          .map(pattern -> Pattern.compile(pattern, Pattern.CASE_INSENSITIVE))
          .toList();

  private ErrorLine() {}

  /** With a {@code message} of our own, which holds the error. */
  static BadInputException complaint(List<Token> tokens, String error, String message) {
    return at(tokens, places(tokens, error, start -> Optional.empty()), message);
  }

  /** {@code errorOf} gives the engine's error for the start of the statement, if it has one. */
  static BadInputException complaint(
      List<Token> tokens, String error, Function<String, Optional<String>> errorOf) {
    return at(tokens, places(tokens, error, errorOf), error);
  }

  private static BadInputException at(List<Token> tokens, IntStream places, String message) {
    int[] lines = places.map(place -> tokens.get(place).line()).distinct().toArray();
    int first = tokens.get(0).line();
    return new BadInputException(
        lines.length == 1
            ? "line " + lines[0] + ": " + message
            : first == 1 ? message : message + " (line " + first + " begins the statement)");
  }

  private static IntStream places(
      List<Token> tokens, String error, Function<String, Optional<String>> errorOf) {
    Matcher rest = REST.matcher(error);
    Matcher near = NEAR.matcher(error);
    if (tokens.get(0).line() == Sequences.last(tokens).line()) {
      return IntStream.of(0);
    } else if (rest.find()) {
      return IntStream.range(0, tokens.size())
          .filter(i -> rest.group(1).startsWith(tokens.get(i).text()))
          .filter(i -> text(tokens, i, i + 80).startsWith(rest.group(1).strip()))
          .map(i -> atTrailingComma(tokens, i));
    } else if (near.find()) {
      // A parser stops at the first token that it cannot take, whatever follows.
      return IntStream.range(0, tokens.size())
          .filter(i -> tokens.get(i).is(near.group(1)))
          .limit(MOST_TRIES)
          .filter(i -> errorOf.apply(text(tokens, 0, i + 2)).equals(Optional.of(error)))
          .limit(1)
          .map(i -> atTrailingComma(tokens, i));
    }
    return NAMES.stream()
        .map(pattern -> pattern.matcher(error))
        .filter(Matcher::find)
        .limit(1)
        .flatMapToInt(name -> mentions(tokens, name.group(1), error));
  }

  private static String text(List<Token> tokens, int start, int end) {
    return Token.join(tokens.subList(start, Math.min(tokens.size(), end)));
  }

  private static int atTrailingComma(List<Token> tokens, int place) {
    return place > 0 && tokens.get(place - 1).is(",") ? place - 1 : place;
  }

  /**
   * A qualifier that the statement does not have is one that the engine added, such as our
   * namespace.
   */
  private static IntStream mentions(List<Token> tokens, String dotted, String error) {
    List<String> parts =
        Lists.reverse(Splitter.on('.').splitToList(dotted.toLowerCase(Locale.ROOT)));
    IntPredicate qualified = i -> i > 1 && tokens.get(i - 1).is(".");
    IntPredicate asWritten =
        i ->
            parts.size() > 1
                ? qualified.test(i) && tokens.get(i - 2).word().equals(parts.get(1))
                : !qualified.test(i) || error.contains("column named");
    int[] named =
        IntStream.range(0, tokens.size())
            .filter(i -> tokens.get(i).word().equals(parts.get(0)))
            .filter(i -> i == 0 || !tokens.get(i - 1).is("as"))
            .toArray();
    return IntStream.of(named).anyMatch(asWritten)
        ? IntStream.of(named).filter(asWritten)
        : IntStream.of(named);
  }
}
