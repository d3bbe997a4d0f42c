package eqgen.generator;

import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Seed;
import eqgen.core.Table;
import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Literals;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** Queries from a file: a round log or a script. Each round takes its own slice, wrapping round. */
public final class Corpus implements QuerySource {
  private static final Set<String> READS = Set.of("select", "with", "values", "from", "table", "(");
  private static final Set<String> WRITES = Set.of("insert", "update", "delete", "merge", "into");

  private final List<Draft> queries = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private int refused;

  public Corpus(Path file, Dialect dialect) {
    String text = TextFiles.read(file);
    try {
      Script.split(
          text,
          new Script.Visitor() {
            @Override
            public void comment(String comment) {
              TableRecord.parse(comment.strip(), dialect).ifPresent(tables::add);
            }

            @Override
            public void statement(List<Token> tokens) {
              add(tokens, dialect.literals());
            }
          });
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
    if (queries.isEmpty()) {
      throw new BadInputException(file + ": holds no query that only reads");
    }
  }

  private void add(List<Token> tokens, Literals literals) {
    String sql = Token.join(tokens.stream().map(token -> onOneLine(token, literals)).toList());
    if (READS.contains(tokens.get(0).word())
        && tokens.stream()
            .noneMatch(token -> token.type() == Token.Type.WORD && WRITES.contains(token.word()))
        && Printable.isPrintable(sql)) {
      queries.add(Draft.outside(sql, tokens));
    } else {
      refused++;
    }
  }

  /** A line break in a string would let its text pass for a section or a statement of our files. */
  private static Token onOneLine(Token token, Literals literals) {
    String text = token.text();
    if (!text.startsWith("'") || Printable.isPrintable(text)) {
      return token;
    }
    String value = text.substring(1, text.length() - 1).replace("''", "'").replace("\r\n", "\n");
    return new Token(
        token.type(), literals.sql(new Value.Text(value)), token.line(), token.spaced());
  }

  /** The tables that a round log was run on; none for any other file. */
  public List<Table> tables() {
    return List.copyOf(tables);
  }

  public int size() {
    return queries.size();
  }

  /** How many statements are never run, since they write or cannot be put on one line. */
  public int refused() {
    return refused;
  }

  @Override
  public Iterator<Draft> queries(Setup setup, Seed seed, int limit) {
    long first = Math.floorMod(setup.round() * limit, queries.size());
    return LongStream.iterate(first, i -> i + 1)
        .mapToObj(i -> queries.get((int) (i % queries.size())))
        .iterator();
  }
}
