package eqgen.finding;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import eqgen.core.BadInputException;
import eqgen.core.Column;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.edit.ScriptEdits;
import eqgen.edit.ScriptLine;
import eqgen.engine.Outcome;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.Observation;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.experiment.answer.SingleAnswerProof;
import eqgen.experiment.answer.TableTypes;
import eqgen.experiment.answer.ViewInliner;
import eqgen.experiment.answer.Volatility;
import eqgen.sql.Command;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Query;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Proves that a query has one right answer after a set-up of which only the text is known. */
record ScriptProof(RunningBuild build) {
  /** Words by which a query keeps one of several equal values. */
  private static final Pattern COMPARES =
      Pattern.compile(
          "distinct|union|intersect|except|group|min|max|limit|fetch|least|greatest|median|quantile\\w*|percentile\\w*|over|using|natural");

  private static final Pattern VIRTUAL = Pattern.compile("(?i)create virtual (?!.* using rtree)");

  /** The hidden columns of SQLite's table functions. */
  private static final Set<String> ARGUMENTS = Set.of("start", "stop", "step", "json", "root");

  private static final Pattern INTERVAL =
      Pattern.compile(".*\\d (year|mon|day).*|-?\\d{2,}:\\d\\d:.*");

  /** Why it may have several, if it may. */
  Optional<String> objection(Observation seen) {
    Experiment experiment = seen.experiment();
    ViewInliner views = new ViewInliner();
    List<Command> routines = new ArrayList<>();
    Set<String> declared =
        ScriptEdits.tables(experiment).stream()
            .flatMap(table -> table.columns().stream().map(Column::name))
            .collect(toSet());
    List<String> statements =
        Sequences.filter(experiment.base().setup(), line -> Directive.of(line).isEmpty());
    // The set-up may have stored what a routine returns.
    List<Token> calling = new ArrayList<>();
    for (String sql : statements) {
      List<Token> tokens = Lexer.code(sql);
      Optional<String> varying = Volatility.in(tokens, build.dialect().unstable(), declared);
      Command head = Parser.head(tokens);
      boolean selects = Sequences.any(tokens, token -> token.is("select"));
      if (selects && !head.creates("macro", "function")) {
        calling.addAll(tokens);
      }
      if (varying.isPresent()) {
        return varying.map(word -> word + " in the set-up depends on more than the rows");
      } else if (head.creates("view")) {
        try {
          views.define(Parser.command(tokens), 0);
        } catch (BadInputException e) {
          return Optional.of("a view of the set-up cannot be parsed");
        }
      } else if (head.creates("macro", "function")) {
        routines.add(head);
      } else if (!experiment.base().setup().equals(experiment.equivalent().setup())
          && selects
          && chooses(tokens)) {
        return Optional.of("the set-up may store other rows under other settings");
      }
    }
    List<Token> whole = views.expanded(Lexer.code(experiment.query().text()));
    calling.addAll(whole);
    Set<String> words = calling.stream().map(Token::word).collect(toSet());
    if (Sequences.any(
        routines,
        routine ->
            routine.name().isEmpty() || words.contains(Sequences.last(routine.name()).word()))) {
      return Optional.of("it calls a routine of the set-up, which may choose among rows");
    }
    if (chooses(whole)
        && seen.base() instanceof Outcome.Rows base
        && seen.equivalent() instanceof Outcome.Rows other
        && asCompared(base).equals(asCompared(other))) {
      return Optional.of("the answers differ only in values that may tie, as 1 and 1.0 do");
    }
    if (experiment.last().contrast().isRewritten() && !readsOnlyStoredRows(statements, whole)) {
      return Optional.of("a virtual table may take a condition as an argument");
    }
    List<Table> tables =
        Sequences.filter(
            TableComparison.of(experiment, build).tables(),
            table -> hasJustTheseColumns(experiment, table));
    return SingleAnswerProof.objection(
        Statement.outside(Token.join(whole)), new TableTypes(tables), build.dialect());
  }

  /**
   * The types of a script's expressions are not known, so each value is taken as loosely as any
   * type or collation compares it.
   */
  private static Multiset<List<String>> asCompared(Outcome.Rows answer) {
    return HashMultiset.create(
        Sequences.map(answer.rows(), row -> Sequences.map(row, ScriptProof::asCompared)));
  }

  static String asCompared(Value value) {
    String text = Value.bare(value);
    return value instanceof Value.Other && INTERVAL.matcher(text).matches()
        ? "interval"
        : ColumnDomain.number(value)
            .map(number -> number.stripTrailingZeros().toString())
            .orElseGet(
                () ->
                    Normalizer.normalize(text, Normalizer.Form.NFD)
                        .replaceAll("\\p{M}", "")
                        // MySQL's older collations take all characters beyond 16 bits for one.
                        .replaceAll("[^\\x{0}-\\x{FFFF}]", "\uFFFD")
                        .stripTrailing()
                        .toLowerCase(Locale.ROOT));
  }

  private boolean chooses(List<Token> tokens) {
    return Sequences.any(
        tokens,
        token ->
            COMPARES.matcher(token.word()).matches()
                || build.dialect().unstable().orderSensitive().contains(token.word())
                || build.dialect().unstable().summing().contains(token.word()));
  }

  /** An R-tree is a virtual table, but its conditions mean what they say. */
  private static boolean readsOnlyStoredRows(List<String> setup, List<Token> query) {
    Query tree = Parser.query(query);
    Set<String> stored = new HashSet<>(Sequences.map(setup, sql -> ScriptLine.of(sql).target()));
    for (Query part : Trees.queries(tree)) {
      if (part instanceof Query.With with) {
        stored.add(Token.wordOf(with.name()));
      }
    }
    Sequences.filter(setup, sql -> VIRTUAL.matcher(sql).lookingAt())
        .forEach(sql -> stored.remove(ScriptLine.of(sql).target()));
    return Sequences.all(
        Trees.froms(tree),
        from ->
            from instanceof From.Named named
                ? stored.contains(Token.wordOf(named.name()))
                : !(from instanceof From.Computed)
                    || !Sequences.any(
                        Trees.refs(tree), ref -> ARGUMENTS.contains(Token.wordOf(ref.column()))));
  }

  /**
   * A table may have inherited further columns, or been given them later. Nothing is then assumed
   * about it.
   */
  private boolean hasJustTheseColumns(Experiment experiment, Table table) {
    Experiment read =
        experiment.withLast(
            new Step.Read(Statement.outside("SELECT * FROM " + table.name() + " LIMIT 1")));
    return Sequences.all(table.columns(), column -> Lexer.code(column.name()).get(0).isName())
        && build.answer(read, SideName.BASE) instanceof Outcome.Rows answer
        && Sequences.all(answer.rows(), row -> row.size() == table.columns().size());
  }
}
