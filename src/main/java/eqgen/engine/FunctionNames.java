package eqgen.engine;

import com.google.common.base.CharMatcher;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a function's qualified name in its signature, as a sanitizer or an assertion prints it. */
final class FunctionNames {
  private static final Pattern NO_NAME =
      Pattern.compile("\\(anonymous namespace\\)::|\\{anonymous}::|\\[abi:\\w+]|'lambda\\d*'");

  /** The file and line, or the module and offset, that a sanitizer puts after a signature. */
  private static final Pattern PLACE =
      Pattern.compile(
          "( \\(BuildId: \\w+\\)| \\(\\S+\\+0x\\p{XDigit}+\\)| \\S*[/.]\\S*[\\w)]| \\[with .*)+$");

  private static final Pattern OPERATOR =
      Pattern.compile(
          "\\boperator ?(\\(\\)|\\[]|<=>|->|<<=?|>>=?|[-+*/%^&|~!=<>]=?|[\\w *&:]+(\\[])?)");

  private FunctionNames() {}

  /**
   * For {@code void db::Op<int>::Apply<int>(int*) op.cpp:7} that is {@code db::Op::Apply}. Template
   * arguments are left out, since one fault shows under each type that the template is used with.
   */
  static String of(String signature) {
    String text = PLACE.matcher(NO_NAME.matcher(signature).replaceAll("")).replaceFirst("");
    Matcher operator = OPERATOR.matcher(text);
    StringBuilder outside = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == 'o' && operator.region(i, text.length()).useTransparentBounds(true).lookingAt()) {
        // The brackets in an operator's name open nothing.
        outside.append(depth == 0 ? operator.group().replace(" ", "") : "");
        i = operator.end() - 1;
      } else if ("<({".indexOf(next) >= 0) {
        depth++;
      } else if (">)}".indexOf(next) >= 0) {
        depth--;
      } else if (depth == 0) {
        outside.append(next);
      }
    }
    // The return type comes before the name, and the qualifiers of a method after it.
    String name = outside.toString().replaceAll(" (const|volatile|&&?)(?=::| |$)", "").strip();
    return CharMatcher.anyOf("*&:")
        .trimLeadingFrom(name.substring(name.lastIndexOf(' ') + 1))
        .replace("::::", "::");
  }
}
