package eqgen.input.check.room;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import eqgen.core.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out a constant expression of Kotlin or Java: strings, templates, whole numbers and +. */
final class Expression {
  private static final int MAX_DEPTH = 50;
  private static final int MAX_LENGTH = 1 << 20;
  private static final Pattern SPECIAL =
      Pattern.compile(
          "\\\\(?:u\\p{XDigit}{4}|.)|\\$\\{|\\$[\\p{L}_][\\p{L}\\p{N}_]*+", Pattern.DOTALL);
  private static final Pattern TEXT_BLOCK_ESCAPE = Pattern.compile("\\\\[\\n\\\\\"snt]");
  private static final Set<String> TRIMS = Set.of("trimIndent", "trim", "stripIndent", "strip");

  private final List<Lexeme> source;
  private final boolean templates;
  private final Function<Reference, Constant> resolver;
  private int at;
  private int depth;
  private char quote = ' ';

  /** A value; {@code whole} if it is a whole number, which + adds rather than joins. */
  record Constant(String text, boolean whole) {}

  /** {@code templates} tells whether a $ in a string starts one, as it does in Kotlin. */
  Expression(
      List<Lexeme> source, int start, boolean templates, Function<Reference, Constant> resolver) {
    this.source = source;
    this.at = start;
    this.templates = templates;
    this.resolver = resolver;
  }

  /** What follows the part that has been read; an empty symbol at the end. */
  Lexeme next() {
    return at < source.size() ? source.get(at) : new Lexeme(Lexeme.Type.SYMBOL, "", -1);
  }

  /** Whether the line goes on with something that we cannot work out, such as shl or %. */
  boolean goesOn() {
    return next().line() == source.get(at - 1).line()
        && Stream.of(";", ",", ")", "}", "const", "val", "private").noneMatch(next()::is);
  }

  private boolean skip(String symbol) {
    boolean there = next().is(symbol);
    at += there ? 1 : 0;
    return there;
  }

  Constant read() {
    Constant first = product();
    StringBuilder text = new StringBuilder(first.text());
    boolean whole = first.whole();
    while (next().is("+") || next().is("-")) {
      String operator = source.get(at++).text();
      Constant right = product();
      if (operator.equals("-") || (whole && right.whole())) {
        text =
            new StringBuilder(
                computed(new Constant(text.toString(), whole), operator, right).text());
      } else {
        whole = false;
        append(text, right.text());
      }
    }
    return new Constant(text.toString(), whole);
  }

  private Constant product() {
    Constant value = operand();
    while (next().is("*") || next().is("/")) {
      String operator = source.get(at++).text();
      value = computed(value, operator, operand());
    }
    return value;
  }

  private static Constant computed(Constant left, String operator, Constant right) {
    if (!left.whole() || !right.whole() || (operator.equals("/") && right.text().equals("0"))) {
      throw Reference.notConstant(left.text() + " " + operator + " " + right.text());
    }
    long first = Long.parseLong(left.text());
    long second = Long.parseLong(right.text());
    long result =
        switch (operator) {
          case "+" -> first + second;
          case "-" -> first - second;
          case "*" -> first * second;
          default -> first / second;
        };
    return new Constant(Long.toString(result), true);
  }

  private Constant operand() {
    if (++depth > MAX_DEPTH) {
      throw new BadInputException(
          "line "
              + next().line()
              + ": this expression nests deeper than the limit of "
              + MAX_DEPTH);
    }
    int start = at;
    Lexeme first = next();
    at++;
    Constant value;
    if (first.is("(")) {
      value = read();
      skip(")");
    } else if (first.is("-")) {
      Constant positive = operand();
      value =
          positive.whole()
              ? computed(new Constant("0", true), "-", positive)
              : new Constant("-" + positive.text(), false);
    } else {
      value =
          switch (first.type()) {
            case STRING -> new Constant(string(first.text()), false);
            case NUMBER -> number(first.text());
            case NAME ->
                first.is("true") || first.is("false")
                    ? new Constant(first.text(), false)
                    : named(start);
            case SYMBOL ->
                throw new BadInputException(
                    "expected a string or a constant, "
                        + (first.line() < 0
                            ? "but the text ends"
                            : "not " + first.text() + " in line " + first.line()));
          };
    }
    while (next().is(".")) {
      if (at + 3 >= source.size() || !TRIMS.contains(source.get(at + 1).text())) {
        throw Reference.notConstant(call(start));
      }
      at += 4;
    }
    depth--;
    return value;
  }

  private Constant named(int start) {
    while (next().is(".") && at + 1 < source.size()) {
      at += 2;
    }
    if (next().is("(") || next().is("[")) {
      throw Reference.notConstant(call(start));
    }
    Constant value = resolver.apply(Reference.of(written(start, at), quote));
    return new Constant(seen(value.text()), value.whole());
  }

  private String call(int start) {
    int end = at;
    while (end < source.size() && !source.get(end - 1).is(")") && !source.get(end - 1).is("]")) {
      end++;
    }
    return Ascii.truncate(written(start, end), 80, "...");
  }

  private String written(int start, int end) {
    return source.subList(start, end).stream().map(Lexeme::text).collect(joining());
  }

  private static Constant number(String written) {
    String digits = written.replace("_", "").replaceFirst("[lL]$", "");
    if (digits.matches("0|[1-9]\\d{0,17}|0[xX]\\p{XDigit}{1,15}")) {
      return new Constant(Long.decode(digits).toString(), true);
    }
    return new Constant(digits.replaceFirst("[fFdD]$", ""), false);
  }

  private String string(String written) {
    boolean raw = written.startsWith("\"\"\"");
    String body = written.substring(raw ? 3 : 1, written.length() - (raw ? 3 : 1));
    if (raw && isTextBlock(body)) {
      return seen(body.substring(body.indexOf('\n') + 1).stripIndent().translateEscapes());
    }
    StringBuilder text = new StringBuilder();
    Matcher special = SPECIAL.matcher(body);
    int done = 0;
    while (special.find(done)) {
      append(text, seen(body.substring(done, special.start())));
      boolean escape = special.group().startsWith("\\");
      if (escape ? raw : !templates) {
        done = special.start() + 1;
        text.append(body.charAt(special.start()));
      } else {
        done =
            special.group().equals("${")
                ? Lexeme.endOfTemplate(body, special.start())
                : special.end();
        append(
            text,
            seen(
                escape
                    ? unescaped(special.group())
                    : template(body.substring(special.start(), done))));
      }
    }
    return text.append(seen(body.substring(done))).toString();
  }

  /** Java's text blocks and Kotlin's raw strings look alike, but only the former have escapes. */
  private boolean isTextBlock(String body) {
    String rest = TEXT_BLOCK_ESCAPE.matcher(body).replaceAll("");
    return body.contains("\n")
        && body.lines().findFirst().orElse("").isBlank()
        && !rest.contains("\\")
        && (!templates || (body.contains("\\") && !SPECIAL.matcher(rest).find()));
  }

  private String template(String written) {
    return written.equals("${'$'}") || written.equals("${\"$\"}")
        ? "$"
        : resolver.apply(Reference.of(written, quote)).text();
  }

  private static String unescaped(String escape) {
    if (escape.length() > 2) {
      return Character.toString(Integer.parseInt(escape.substring(2), 16));
    }
    return "btnfrs".contains(escape.substring(1)) ? escape.translateEscapes() : escape.substring(1);
  }

  /** Follows the SQL quotes in the text so far. */
  private String seen(String text) {
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      quote =
          character == quote
              ? ' '
              : quote == ' ' && "'\"`".indexOf(character) >= 0 ? character : quote;
    }
    return text;
  }

  private static void append(StringBuilder text, String more) {
    if (text.append(more).length() > MAX_LENGTH) {
      throw new BadInputException(
          "a string grows larger than the limit of " + (MAX_LENGTH >> 20) + " MB");
    }
  }
}
