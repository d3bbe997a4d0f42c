package eqgen.sql;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import eqgen.core.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes the form of a parsed operator or call: its own tokens, with a hole for each operand. */
final class FormBuilder {
  private static final Set<String> AGGREGATES = Set.of("count", "sum", "avg", "min", "max");
  private static final Set<String> POSITIONAL =
      Set.of("row_number", "ntile", "lag", "lead", "first_value", "last_value", "nth_value");

  private final TokenCursor cursor;
  private final StringBuilder template = new StringBuilder();
  private final List<Expr> operands = new ArrayList<>();
  private @Nullable Query query;
  private boolean aggregateSyntax;
  private Kind returns = Kind.ANY;

  FormBuilder(TokenCursor cursor) {
    this.cursor = cursor;
  }

  /** For an operator that follows its first operand. */
  FormBuilder(TokenCursor cursor, Expr left) {
    this(cursor);
    operands.add(left);
    template.append("{0}");
  }

  /** Takes the next tokens into the template, and returns them in lower case. */
  @CanIgnoreReturnValue
  String keep(int count) {
    int start = cursor.position();
    for (int i = 0; i < count; i++) {
      append(cursor.take());
    }
    return Token.join(cursor.since(start)).toLowerCase(Locale.ROOT);
  }

  @CanIgnoreReturnValue
  boolean keepIf(String... words) {
    boolean found = cursor.at(words);
    keep(found ? words.length : 0);
    return found;
  }

  private void append(Token token) {
    boolean afterHole = template.length() > 0 && template.charAt(template.length() - 1) == '}';
    space(token.spaced() || (afterHole && token.isName()));
    template.append(Template.escape(token.text()));
    aggregateSyntax |= token.is("order") || token.is("distinct");
  }

  private void space(boolean wanted) {
    template.append(wanted && !template.isEmpty() ? " " : "");
  }

  void operand(Supplier<Expr> parser) {
    // In NOT(a), whatever a reduction puts in the place of (a) must not stick to the keyword.
    space(cursor.peek(0).spaced() || cursor.peek(-1).isName());
    template.append('{').append(operands.size()).append('}');
    operands.add(parser.get());
  }

  void subquery(Supplier<Query> parser) {
    template.append("{q}");
    query = parser.get();
  }

  /** Takes the brackets that open here into the template, and runs the step within them. */
  void inside(Runnable step) {
    append(cursor.peek(0));
    cursor.inside(
        () -> {
          step.run();
          return this;
        });
    append(cursor.peek(-1));
  }

  Expr operator(String name) {
    return node(name, Set.of(Form.Flag.PARSED));
  }

  /** An operator that is true or false of values, such as =, LIKE or IS NULL. */
  Expr comparison(String name) {
    returns = Kind.BOOL;
    return operator(name);
  }

  Expr function(String name) {
    Set<Form.Flag> flags = EnumSet.of(Form.Flag.PARSED, Form.Flag.FUNCTION);
    if (POSITIONAL.contains(name)) {
      flags.add(Form.Flag.POSITIONAL);
    } else if (name.equals("min") || name.equals("max")) {
      flags.add(Form.Flag.PICKS);
    }
    Expr node = node(name, flags);
    // With two arguments, min and max are scalar functions.
    boolean aggregate = aggregateSyntax || (AGGREGATES.contains(name) && operands.size() < 2);
    return aggregate && node instanceof Expr.Call call
        ? new Expr.Aggregate(call.form(), call.args(), null)
        : node;
  }

  private Expr node(String name, Set<Form.Flag> flags) {
    Form.Role role =
        query == null
            ? Form.Role.SCALAR
            : name.equals(Form.PARENTHESES) ? Form.Role.SINGLE_ROW : Form.Role.SUBQUERY;
    Form form =
        new Form(
            name,
            role,
            template.toString(),
            Collections.nCopies(operands.size(), Kind.ANY),
            returns,
            flags,
            1);
    return query == null
        ? new Expr.Call(form, List.copyOf(operands))
        : new Expr.Subquery(form, List.copyOf(operands), query);
  }
}
