package eqgen.reduce;

import com.google.common.collect.Lists;
import eqgen.core.BadInputException;
import eqgen.core.Sequences;
import eqgen.dialect.Confinement;
import eqgen.sql.Bracketed;
import eqgen.sql.Clauses;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Shorter queries, for one that came as text. Most are not valid SQL; the engine is the judge. */
public final class TextEdits {
  private static final int LONGEST_RUN = 5;
  private static final Set<String> SEPARATORS =
      Set.of(
          ",",
          "and",
          "or",
          "union",
          "intersect",
          "except",
          "join",
          "left",
          "right",
          "full",
          "cross",
          "inner",
          "when");

  private TextEdits() {}

  public static List<String> of(String sql) {
    List<Bracketed> query = Bracketed.parse(Lexer.code(sql));
    List<Supplier<List<Bracketed>>> edits = new ArrayList<>();
    collect(query, UnaryOperator.identity(), edits);
    return Lists.transform(
        edits,
        edit -> Optional.of(Bracketed.print(edit.get())).filter(TextEdits::isQuery).orElse(sql));
  }

  /** An edit may leave nothing, or put two symbols together that start a comment. */
  private static boolean isQuery(String sql) {
    try {
      List<Token> tokens = Lexer.code(sql);
      return Confinement.onlyReads(tokens) && Token.join(tokens).equals(sql);
    } catch (BadInputException e) {
      return false;
    }
  }

  /** Edits of one level of parentheses; {@code whole} puts an edited level back in the query. */
  private static void collect(
      List<Bracketed> items,
      UnaryOperator<List<Bracketed>> whole,
      List<Supplier<List<Bracketed>>> edits) {
    List<Integer> cuts = new ArrayList<>(List.of(0));
    for (int i = 1; i <= items.size(); i++) {
      if (i == items.size()
          || Clauses.startsClause(items, i)
          || SEPARATORS.contains(items.get(i).token().word())) {
        cuts.add(i);
      }
    }
    for (int span = Math.min(LONGEST_RUN, cuts.size() - 1); span > 0; span--) {
      for (int i = 0; i + span < cuts.size(); i++) {
        int start = cuts.get(i);
        int end = cuts.get(i + span);
        edits.add(() -> whole.apply(Sequences.spliced(items, start, end, List.of())));
        if (end < items.size()) {
          // The first item of a list goes with the separator after it.
          edits.add(() -> whole.apply(Sequences.spliced(items, start + 1, end + 1, List.of())));
        }
      }
    }
    for (int i = 0; i < items.size(); i++) {
      int index = i;
      Bracketed item = items.get(i);
      if (item.isSubquery()) {
        edits.add(item::inside);
      }
      if (item.isGroup()) {
        Bracketed one = new Bracketed(new Token(Token.Type.NUMBER, "1", 1, true), List.of());
        edits.add(() -> whole.apply(Sequences.with(items, index, one)));
        edits.add(
            () -> whole.apply(Sequences.spliced(items, index, index + 1, spaced(item.inside()))));
        collect(
            item.inside(),
            inside ->
                whole.apply(Sequences.with(items, index, new Bracketed(item.token(), inside))),
            edits);
      }
      for (int length = Math.min(LONGEST_RUN, items.size() - i); length > 0; length--) {
        int end = i + length;
        edits.add(() -> whole.apply(Sequences.spliced(items, index, end, List.of())));
      }
    }
  }

  private static List<Bracketed> spaced(List<Bracketed> items) {
    if (items.isEmpty()) {
      return items;
    }
    Token first = items.get(0).token();
    return Sequences.with(
        items,
        0,
        new Bracketed(
            new Token(first.type(), first.text(), first.line(), true), items.get(0).inside()));
  }
}
