package eqgen.input.fuzz;

import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.TextFiles;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.experiment.answer.ViewInliner;
import eqgen.input.Tokens;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A test file, cut into stretches in which the tables stay as they are. Only statements on our own
 * tables are ever sent.
 */
final class TestFile {
  private static final Pattern CHANGES_TABLES =
      Pattern.compile(
          "^ (insert|replace|update|delete|merge|truncate|begin|commit|rollback|end|alter"
              + " table|drop (table|index|sequence)|create (or replace )?(temp |temporary"
              + " )?(table|sequence)|create (unique )?index) ");
  private static final Pattern DEFINES =
      Pattern.compile("^ create (or replace )?(temp |temporary )?(type|macro|function) ");

  /**
   * Queries, and the state that they run in.
   *
   * @param setup how many of the file's {@link #steps} come before them
   */
  record Stretch(int setup, List<String> definitions, List<String> queries) {}

  private final List<SchemaFile.Line> steps = new ArrayList<>();
  private final List<Stretch> stretches = new ArrayList<>();
  private final Map<String, String> definitions = new LinkedHashMap<>();
  private final Set<String> tables = new HashSet<>();
  private final ViewInliner views = new ViewInliner();
  private final Confinement confinement;
  private final OutsideSql outside;
  private int passedOver;
  private boolean changed = true;

  TestFile(Path file, Dialect dialect, List<String> namespaces) {
    String text = TextFiles.read(file);
    confinement = new Confinement(dialect.connector().guard(), namespaces);
    outside = new OutsideSql(dialect, confinement, views::expanded);
    SqlLogicTest test;
    try {
      test = new SqlLogicTest(text, dialect.name());
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
    passedOver = test.expectedErrors();
    for (SqlLogicTest.Entry entry : test.records()) {
      try {
        for (List<Token> tokens : Script.statements(entry.sql(), dialect.literals().rules())) {
          Parser.requireShallow(tokens);
          passedOver += take(tokens, entry.line()) ? 0 : 1;
        }
      } catch (BadInputException notSql) {
        passedOver++;
      }
    }
  }

  private boolean take(List<Token> written, int line) {
    List<Token> tokens = confinement.unqualified(written);
    String words = Token.words(tokens);
    if (!outside.staysInside(tokens)) {
      return false;
    } else if (Confinement.onlyReads(tokens)) {
      return outside.admits(tokens) && ask(outside.query(tokens).text());
    }
    Command command = Parser.command(tokens);
    String name = Tokens.lastWord(command.name());
    String sql = Token.join(tokens);
    if (command.creates("view")) {
      views.define(command, line);
      return true;
    } else if (command.verb().equals("drop") && command.object().equals("view")) {
      views.forget(name);
      return true;
    } else if (DEFINES.matcher(words).find() && Printable.isPrintable(sql)) {
      definitions.put(name, sql);
    } else if (command.creates("table")) {
      tables.add(name);
    } else if (!CHANGES_TABLES.matcher(words).find()) {
      return false;
    }
    steps.add(new SchemaFile.Line(line, sql));
    changed = true;
    return true;
  }

  /** A query that reads none of the tables would be the same on both sides. */
  private boolean ask(String query) {
    if (!Sequences.any(Lexer.code(query), token -> tables.contains(token.word()))) {
      return false;
    } else if (changed) {
      stretches.add(
          new Stretch(steps.size(), List.copyOf(definitions.values()), new ArrayList<>()));
      changed = false;
    }
    Sequences.last(stretches).queries().add(query);
    return true;
  }

  List<SchemaFile.Line> steps() {
    return steps;
  }

  List<Stretch> stretches() {
    return stretches;
  }

  int passedOver() {
    return passedOver;
  }
}
