package eqgen.sql;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The parser's place in a statement. It steps over a pair of brackets at once, or into it. */
final class TokenCursor {
  /** What would make a tree higher than this stays opaque, so that no walk overflows the stack. */
  private static final int MAX_HEIGHT = 300;

  private static final Token END = new Token(Token.Type.SYMBOL, "", 0, true);
  private static final Map<String, String> OPENERS = Map.of(")", "(", "]", "[", "}", "{");

  private final List<Token> tokens;

  /** For each opening bracket, the place of its partner; 0 for any other token. */
  private final int[] closers;

  private int position;
  private int end;
  private int depth;
  private int height;

  TokenCursor(List<Token> tokens) {
    this.tokens = tokens;
    end = tokens.size();
    closers = new int[end];
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < end; i++) {
      String text = tokens.get(i).text();
      if (OPENERS.containsValue(text)) {
        open.push(i);
      } else if (!open.isEmpty() && tokens.get(open.getFirst()).text().equals(OPENERS.get(text))) {
        closers[open.pop()] = i;
      }
    }
  }

  int position() {
    return position;
  }

  boolean atEnd() {
    return position >= end;
  }

  /** The token so far ahead, or behind; outside the present brackets, one with no text. */
  Token peek(int ahead) {
    int index = position + ahead;
    return index >= 0 && index < end ? tokens.get(index) : END;
  }

  /** The keyword or symbol so far ahead, in lower case; empty for any other token. */
  String keyword(int ahead) {
    Token token = peek(ahead);
    return token.type() == Token.Type.WORD || token.type() == Token.Type.SYMBOL ? token.word() : "";
  }

  boolean at(String... words) {
    for (int i = 0; i < words.length; i++) {
      if (!peek(i).is(words[i])) {
        return false;
      }
    }
    return true;
  }

  @CanIgnoreReturnValue
  boolean accept(String... words) {
    boolean found = at(words);
    position += found ? words.length : 0;
    return found;
  }

  @CanIgnoreReturnValue
  Token take() {
    return tokens.get(position++);
  }

  /** How many tokens the brackets that open so far ahead span; 0 if none open there. */
  int span(int ahead) {
    int index = position + ahead;
    return index < end && closers[index] > 0 ? closers[index] - index + 1 : 0;
  }

  boolean atParentheses(int ahead) {
    return span(ahead) > 0 && peek(ahead).is("(");
  }

  /** Steps over one token, or over brackets with all that they hold. */
  void skip() {
    position += Math.max(1, span(0));
  }

  /** Steps on to the boundary or the end, and returns the text from {@code start} up to there. */
  @CanIgnoreReturnValue
  String skipTo(BooleanSupplier boundary, int start) {
    while (!atEnd() && !boundary.getAsBoolean()) {
      skip();
    }
    return Token.join(since(start));
  }

  List<Token> since(int start) {
    return tokens.subList(start, position);
  }

  /** Runs a step, which must read all that they hold, within the brackets that open here. */
  <T> T inside(Supplier<T> step) {
    int outerEnd = end;
    end = closers[position++];
    T result = step.get();
    position = end + 1;
    end = outerEnd;
    return result;
  }

  /** Runs a step that makes a child of the present node. */
  <T> T deeper(Supplier<T> step) {
    int siblings = height;
    height = ++depth;
    T result = step.get();
    depth--;
    height = Math.max(height, siblings);
    return result;
  }

  /** Whether one more node may go on top of what has just been read, as in a + b + c. */
  boolean mayGrow() {
    return ++height < MAX_HEIGHT;
  }

  boolean tooDeep() {
    return depth >= MAX_HEIGHT;
  }

  /** One item, and another after each comma. */
  <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (accept(","));
    return items;
  }

  /** A name with its qualifiers, such as {@code main.t}. */
  List<Token> qualifiedName() {
    List<Token> parts = new ArrayList<>(List.of(take()));
    while (at(".") && (peek(1).isName() || peek(1).is("*"))) {
      take();
      parts.add(take());
    }
    return parts;
  }

  /** Whether a list such as {@code (a, b)} starts so far ahead. */
  boolean atNames(int ahead) {
    int span = atParentheses(ahead) ? span(ahead) : 0;
    return span % 2 == 1
        && IntStream.range(1, span - 1)
            .allMatch(i -> i % 2 == 1 ? peek(ahead + i).isName() : peek(ahead + i).is(","));
  }

  /** The names of such a list; none, and no step, if anything else is here. */
  List<String> names() {
    return atNames(0) ? inside(() -> list(() -> take().text())) : List.of();
  }
}
