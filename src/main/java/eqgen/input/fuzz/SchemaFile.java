package eqgen.input.fuzz;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import eqgen.core.BadInputException;
import eqgen.core.Printable;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Confinement;
import eqgen.dialect.Dialect;
import eqgen.experiment.answer.ViewInliner;
import eqgen.input.SavedSchema;
import eqgen.input.StatementKind;
import eqgen.input.Tokens;
import eqgen.input.ToolSyntax;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A user's schema file, sorted into what is run in our namespace and what is not. Only statements
 * that make or fill a table are ever sent, and none with a qualified name.
 */
public final class SchemaFile {
  private static final Map<String, String> COPY_ESCAPES =
      Map.of("n", "\n", "t", "\t", "r", "\r", "b", "\b", "f", "\f", "v", "\u000B");

  private final Dialect dialect;
  private final Confinement confinement;
  private final Set<String> tables = new HashSet<>();

  /** The types and unique indexes that the file has made. */
  private final Set<String> others = new HashSet<>();

  private final List<Line> steps = new ArrayList<>();
  private final List<String> definitions = new ArrayList<>();
  private final ViewInliner views = new ViewInliner();
  private boolean hasRows;
  private int skipped;
  private final List<SavedSchema.Skipped> skippedParts;

  /** A statement to run, and where the file has it. */
  public record Line(int line, String sql) implements Serializable {}

  /** {@code namespaces} are those on the server; the file's own are added to them. */
  public SchemaFile(Path file, Dialect dialect, List<String> namespaces) {
    this.dialect = dialect;
    SavedSchema saved = SavedSchema.read(List.of(file));
    skippedParts = saved.skipped();
    String text = ToolSyntax.removed(saved.text(), dialect.literals().rules());
    try {
      // The file is read twice, since its tokens would take twenty times its size.
      Set<String> all = new HashSet<>(namespaces);
      read(text, tokens -> all.addAll(StatementKind.namespaces(List.of(tokens))), false);
      confinement = new Confinement(dialect.connector().guard(), all);
      read(text, tokens -> sort(confinement.unqualified(tokens)), true);
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + saved.located(String.valueOf(e.getMessage())));
    }
    if (tables.isEmpty()) {
      throw new BadInputException(file + ": holds no CREATE TABLE");
    }
  }

  /** With {@code copiedRows}, those under a COPY come as INSERTs. */
  private void read(String text, Consumer<List<Token>> statements, boolean copiedRows) {
    new Script(
            new Lexer(text, dialect.literals().rules()),
            new Script.Visitor() {
              private List<Token> last = List.of();

              @Override
              public void statement(List<Token> tokens) {
                last = StatementTokens.named(tokens, dialect.schema());
                statements.accept(last);
              }

              @Override
              public void copied(String line) {
                if (copiedRows) {
                  statements.accept(insert(last, line));
                }
              }
            })
        .finish();
  }

  private List<Token> insert(List<Token> copy, String line) {
    if (!Sequences.last(copy).is("stdin")) {
      throw Tokens.complaint(
          copy, "only COPY's plain text format is read; give these rows as INSERTs");
    }
    String values =
        Splitter.on('\t')
            .splitToStream(line)
            .map(field -> field.equals("\\N") ? Value.NULL : new Value.Text(unescaped(field)))
            .map(dialect.literals()::sql)
            .collect(joining(", ", " VALUES (", ")"));
    return Lexer.code("INSERT INTO " + Token.join(copy.subList(1, copy.size() - 2)) + values)
        .stream()
        .map(token -> new Token(token.type(), token.text(), copy.get(0).line(), token.spaced()))
        .toList();
  }

  private static String unescaped(String field) {
    return Pattern.compile("\\\\(.)")
        .matcher(field)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    COPY_ESCAPES.getOrDefault(escape.group(1), escape.group(1))));
  }

  private void sort(List<Token> tokens) {
    String words = Token.words(tokens);
    if (tokens.get(0).is("copy")) {
      // Its rows follow as INSERTs; without any, it reads a file.
      skipped += Sequences.last(tokens).is("stdin") ? 0 : 1;
      return;
    }
    Command command = Parser.command(tokens);
    boolean ignored = Tokens.find(dialect.schema().statements().ignored(), words).isPresent();
    StatementKind kind = ignored ? StatementKind.OTHER : StatementKind.of(command);
    switch (kind) {
      case TABLE -> {
        tables.add(firstWord(command.name()));
        run(tokens);
      }
      case VIEW -> {
        requireAllowed(tokens);
        views.define(command, tokens.get(0).line());
      }
      case TYPE -> {
        others.add(firstWord(command.name()));
        definitions.add(Printable.line(Token.join(tokens)));
        run(tokens);
      }
      case SEQUENCE -> run(tokens);
      case OTHER -> {
        if (words.matches(" rename tables? [^.]+") && tables.contains(tokens.get(2).word())) {
          Tokens.after(tokens, "to").forEach(name -> tables.add(name.word()));
          run(tokens);
        } else if (dropsWhatWasMade(command) && !words.matches(".* [.,] .*")) {
          run(tokens);
        } else {
          skipped++;
        }
      }
      case ALTER_TABLE, INSERT, UNIQUE_INDEX -> {
        if (tables.contains(
            firstWord(kind == StatementKind.UNIQUE_INDEX ? command.table() : command.name()))) {
          // A migration that rebuilds a table copies rows with INSERT ... SELECT, and so adds none.
          hasRows |=
              kind == StatementKind.INSERT
                  && !Sequences.any(
                      List.copyOf(tables), table -> words.contains(" from " + table + " "));
          if (kind == StatementKind.UNIQUE_INDEX) {
            others.add(firstWord(command.name()));
          } else if (words.matches(" alter .* rename to \\S+ ")) {
            tables.add(Sequences.last(tokens).word());
          }
          run(tokens);
        } else {
          skipped++;
        }
      }
      default -> skipped++;
    }
  }

  private boolean dropsWhatWasMade(Command command) {
    return command.verb().equals("drop")
        && (command.object().equals("table") ? tables : others).contains(firstWord(command.name()));
  }

  /** Known namespaces are already taken off, so {@code other.t} never passes for our table t. */
  private static String firstWord(List<Token> name) {
    return name.isEmpty() ? "" : name.get(0).word();
  }

  private void run(List<Token> tokens) {
    requireAllowed(tokens);
    steps.add(new Line(tokens.get(0).line(), Token.join(tokens)));
  }

  private void requireAllowed(List<Token> tokens) {
    Optional<String> words = confinement.forbidden(tokens);
    if (words.isPresent()) {
      throw Tokens.complaint(tokens, "this could reach outside our own namespace: " + words.get());
    }
  }

  public List<Line> steps() {
    return List.copyOf(steps);
  }

  /** The statements that make the user's own types. */
  public List<String> definitions() {
    return List.copyOf(definitions);
  }

  public boolean hasRows() {
    return hasRows;
  }

  /** How many statements are never run. */
  public int skipped() {
    return skipped;
  }

  /** The files and parts of a folder of migrations that its tool would not run. */
  public List<SavedSchema.Skipped> skippedParts() {
    return skippedParts;
  }

  /** For queries on this schema. */
  public OutsideSql outside() {
    return new OutsideSql(dialect, confinement, views::expanded);
  }
}
