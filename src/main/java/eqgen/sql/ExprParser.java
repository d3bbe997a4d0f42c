package eqgen.sql;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Parses operators, by their precedence in standard SQL. An engine that binds them otherwise still
 * gets the same text back, since no parenthesis is added or lost.
 */
final class ExprParser {
  private static final int OR = 1;
  private static final int AND = 2;
  private static final int COMPARISON = 3;
  private static final int OTHER = 4;
  private static final int SUM = 5;
  private static final int PRODUCT = 6;
  private static final int PREFIX = 7;

  private static final Set<String> COMPARISONS =
      Set.of("=", "==", "<>", "!=", "<=>", "<", "<=", ">", ">=", "~");

  /** The comparisons that a NOT may come before. */
  private static final Set<String> TESTS =
      Set.of("in", "between", "like", "ilike", "glob", "regexp", "rlike", "match", "similar");

  private static final Set<String> OTHER_TESTS = Set.of("is", "isnull", "notnull", "overlaps");
  private static final Set<String> AFTER_IS = Set.of("null", "true", "false", "unknown");
  private static final Set<String> QUANTIFIERS = Set.of("any", "all", "some");
  private static final Set<String> PREFIXES = Set.of("-", "+", "~", "!", "@");
  private static final Set<String> TYPE_WORDS = Set.of("precision", "varying", "unsigned");
  private static final CharMatcher OPERATOR = CharMatcher.anyOf("+-*/<>=~!@#%^&|?");

  private final TokenCursor cursor;
  private final OperandParser operands;

  ExprParser(TokenCursor cursor, QueryParser queries) {
    this.cursor = cursor;
    this.operands = new OperandParser(cursor, this, queries);
  }

  /** As much as makes an expression. If none starts here, an empty opaque one. */
  Expr expr() {
    return binding(0);
  }

  /** All up to the boundary: an expression if that is what it is, and else opaque. */
  Expr upTo(BooleanSupplier boundary) {
    int start = cursor.position();
    Expr expr = expr();
    return cursor.atEnd() || boundary.getAsBoolean()
        ? expr
        : new Expr.Opaque(cursor.skipTo(boundary, start));
  }

  /** An expression whose operators all bind tighter than the given precedence. */
  private Expr binding(int precedence) {
    if (cursor.tooDeep()) {
      return new Expr.Opaque(cursor.skipTo(() -> false, cursor.position()));
    }
    return cursor.deeper(
        () -> {
          int start = cursor.position();
          Expr left = prefixed();
          for (int next = precedence();
              cursor.position() > start && next > precedence && cursor.mayGrow();
              next = precedence()) {
            left = infix(left, next);
          }
          return left;
        });
  }

  /** An operand with no infix operator of its own. */
  Expr unary() {
    return binding(PREFIX);
  }

  private Expr prefixed() {
    boolean not = cursor.at("not");
    if (not || (PREFIXES.contains(cursor.keyword(0)) && !operands.atSignedNumberOrParameter())) {
      FormBuilder form = new FormBuilder(cursor);
      String name = form.keep(1);
      form.operand(() -> binding(not ? AND : PREFIX));
      return form.operator(name);
    }
    Expr operand = operands.operand();
    while (!(operand instanceof Expr.Opaque) && atPostfix() && cursor.mayGrow()) {
      operand = postfix(operand);
    }
    return operand;
  }

  private boolean atPostfix() {
    return ((cursor.at("::") || cursor.at("collate") || cursor.at("."))
            && (cursor.peek(1).isName() || cursor.peek(1).type() == Token.Type.STRING))
        || (cursor.at("[") && cursor.span(0) > 0)
        || cursor.at("at", "time", "zone");
  }

  private Expr postfix(Expr operand) {
    FormBuilder form = new FormBuilder(cursor, operand);
    String name = cursor.keyword(0);
    if (name.equals("[")) {
      operands.arguments(form);
    } else if (form.keepIf("at", "time", "zone")) {
      form.operand(this::unary);
    } else {
      form.keep(2);
      if (name.equals("::")) {
        restOfType(form);
      }
    }
    return form.operator(name);
  }

  /** What may follow a type's first word, as in {@code timestamp(3) with time zone}. */
  private void restOfType(FormBuilder form) {
    while (true) {
      if (cursor.span(0) > 0) {
        form.keep(cursor.span(0));
      } else if (TYPE_WORDS.contains(cursor.keyword(0))) {
        form.keep(1);
      } else if (cursor.at(".") && cursor.peek(1).isName()) {
        form.keep(2);
      } else if (!form.keepIf("with", "time", "zone") && !form.keepIf("without", "time", "zone")) {
        return;
      }
    }
  }

  /** That of the infix operator which starts here; 0 if none does. */
  private int precedence() {
    int symbols = symbols();
    String word =
        symbols == 0
            ? cursor.keyword(0)
            : IntStream.range(0, symbols).mapToObj(cursor::keyword).collect(joining());
    if (COMPARISONS.contains(word)
        || TESTS.contains(word)
        || OTHER_TESTS.contains(word)
        || cursor.at("member", "of")
        || (word.equals("not")
            && (TESTS.contains(cursor.keyword(1)) || cursor.peek(1).is("null")))) {
      return COMPARISON;
    }
    return switch (word) {
      case "or", "xor" -> OR;
      case "and" -> AND;
      case "+", "-" -> SUM;
      case "*", "/", "//", "%", "div", "mod", "^" -> PRODUCT;
      default -> symbols > 0 ? OTHER : 0;
    };
  }

  /**
   * How many tokens make the operator: one in {@code a=-1} and {@code a=?}, two in {@code a @> b}.
   */
  private int symbols() {
    int count = 0;
    while (count < 3
        && isOperator(cursor.peek(count))
        && (count == 0 || !cursor.peek(count).spaced())) {
      count++;
    }
    while (count > 1
        && (cursor.peek(count - 1).is("?")
            ? !cursor.peek(count - 2).is("@")
            : "+-@".contains(cursor.keyword(count - 1)) && !cursor.peek(count).spaced())) {
      count--;
    }
    return count;
  }

  private static boolean isOperator(Token token) {
    return token.type() == Token.Type.SYMBOL
        && !token.text().isEmpty()
        && OPERATOR.matchesAllOf(token.text());
  }

  private Expr infix(Expr left, int precedence) {
    FormBuilder form = new FormBuilder(cursor, left);
    String name = form.keep(cursor.at("not") || cursor.at("member") ? 2 : Math.max(1, symbols()));
    if (precedence <= AND) {
      // A long chain of ANDs is one node, not a deep tree.
      do {
        form.operand(() -> binding(precedence));
      } while (form.keepIf(name));
    } else if (name.equals("is")) {
      return is(form);
    } else if (name.endsWith("between")) {
      form.keepIf("symmetric");
      form.operand(() -> binding(COMPARISON));
      if (form.keepIf("and")) {
        form.operand(() -> binding(COMPARISON));
      }
    } else if (name.endsWith("null")) {
      name = name.equals("isnull") ? "is null" : "is not null";
    } else if (name.endsWith("in") && cursor.atParentheses(0)) {
      operands.arguments(form);
    } else if (QUANTIFIERS.contains(cursor.keyword(0)) && cursor.atParentheses(1)) {
      name += " " + form.keep(1);
      operands.arguments(form);
    } else {
      if (name.endsWith("similar")) {
        form.keepIf("to");
      }
      form.operand(() -> binding(precedence));
      if (precedence == COMPARISON && form.keepIf("escape")) {
        form.operand(() -> binding(precedence));
      }
    }
    return precedence == COMPARISON ? form.comparison(name) : form.operator(name);
  }

  private Expr is(FormBuilder form) {
    String name = form.keepIf("not") ? "is not" : "is";
    if (AFTER_IS.contains(cursor.keyword(0))) {
      return form.comparison(name + " " + form.keep(1));
    }
    name += form.keepIf("distinct", "from") ? " distinct from" : "";
    form.operand(() -> binding(COMPARISON));
    return form.comparison(name);
  }
}
