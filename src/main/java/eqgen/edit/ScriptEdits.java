package eqgen.edit;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import eqgen.core.Column;
import eqgen.core.ColumnType;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.experiment.Experiment;
import eqgen.experiment.Side;
import eqgen.experiment.SideName;
import eqgen.experiment.Statement;
import eqgen.experiment.Step;
import eqgen.sql.Command;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Smaller versions of an experiment that was read from a file's text. Nothing is known of why its
 * sides should agree, so an edit either changes both sides alike, or removes something that cannot
 * change what a table holds.
 */
public final class ScriptEdits {
  private static final Set<String> SETTINGS = Set.of("pragma", "set", "reset");
  private static final Set<String> MAINTENANCE =
      Set.of("analyze", "vacuum", "reindex", "checkpoint");

  /**
   * One row of a VALUES list; {@code line} is the place of its statement in {@link Scripts#lines}.
   */
  private record Row(int line, ScriptLine.Item item, String table, String values) {}

  private ScriptEdits() {}

  /**
   * The tables that the base side creates, without rows. Each column has the type that it is
   * declared with, of no known kind.
   */
  public static List<Table> tables(Experiment experiment) {
    List<ScriptLine> lines = ScriptLine.parse(experiment.base().setup());
    return lines.stream()
        .filter(line -> !line.columns().isEmpty())
        .map(
            line ->
                new Table(
                    Token.join(line.head().name()),
                    Sequences.map(line.columns(), item -> column(line.part(item))),
                    List.of()))
        .toList();
  }

  private static Column column(ScriptLine definition) {
    List<Token> tokens = definition.tokens();
    return new Column(
        tokens.get(0).text(),
        ColumnType.foreign(
            Token.join(Sequences.without(tokens, 0)), Kind.ANY, definition.mentions("collate")));
  }

  /**
   * Without a table, a view or an index that no other object reads, and without the statements that
   * fill it.
   */
  public static List<Experiment> fewerObjects(Experiment experiment) {
    Scripts scripts = Scripts.of(experiment);
    return Lists.reverse(scripts.lines()).stream()
        .map(Scripts.Placed::line)
        .filter(line -> line.verb().equals("create") && !changesWrites(line))
        .map(ScriptLine::target)
        .distinct()
        .filter(
            name ->
                !name.isEmpty()
                    && Sequences.all(
                        scripts.lines(),
                        placed -> !placed.line().mentions(name) || belongsTo(placed.line(), name)))
        .map(name -> scripts.without(placed -> placed.line().mentions(name)))
        .toList();
  }

  private static boolean changesWrites(ScriptLine create) {
    Command head = create.head();
    return head.creates("trigger", "rule", "policy") || head.modifiers().contains("unique");
  }

  private static boolean belongsTo(ScriptLine line, String name) {
    return line.target().equals(name)
        || Sequences.any(line.head().table(), token -> token.word().equals(name));
  }

  /**
   * With a query whose answer the set-up stores as the last statement. If storing it fails, the
   * query alone often does too, and a query can be reduced much further.
   */
  public static List<Experiment> storedQueries(Experiment experiment) {
    List<Experiment> candidates = new ArrayList<>();
    for (String sql : experiment.base().setup()) {
      List<Token> tokens = Lexer.code(sql);
      if (Parser.head(tokens).creates("table") && tokens.size() > 4 && tokens.get(3).is("as")) {
        UnaryOperator<Side> without =
            side -> side.withSetup(Sequences.filter(side.setup(), other -> !other.equals(sql)));
        candidates.add(
            experiment
                .withBothSides(without)
                .withQuery(Statement.outside(Token.join(tokens.subList(4, tokens.size())))));
      }
    }
    return candidates;
  }

  /**
   * Each query that a rewrite runs, alone and on both sides. A crash or an internal error needs no
   * second form to compare with.
   */
  public static List<Experiment> rewrittenQueries(Experiment experiment) {
    if (!experiment.last().contrast().isRewritten()) {
      return List.of();
    }
    return experiment.last().asked(SideName.BASE).stream()
        .map(
            sql ->
                Lexer.code(sql).stream()
                    .dropWhile(token -> !token.is("select") && !token.is("with"))
                    .toList())
        .filter(query -> !query.isEmpty())
        .map(query -> experiment.withLast(new Step.Read(Statement.outside(Token.join(query)))))
        .toList();
  }

  /** Without statements that both sides run equally often. */
  public static List<Experiment> fewerCommonStatements(Experiment experiment) {
    Scripts scripts = Scripts.of(experiment);
    Function<SideName, Multiset<String>> keys =
        side ->
            scripts.on(side).stream()
                .filter(placed -> !placed.last())
                .map(placed -> placed.line().key())
                .collect(toCollection(LinkedHashMultiset::create));
    Multiset<String> base = keys.apply(SideName.BASE);
    Multiset<String> equivalent = keys.apply(SideName.EQUIVALENT);
    List<String> common =
        base.elementSet().stream().filter(key -> base.count(key) == equivalent.count(key)).toList();
    return Lists.transform(
        Edits.removals(common),
        kept -> {
          Set<String> removed = Sets.difference(Set.copyOf(common), Set.copyOf(kept));
          return scripts.without(placed -> !placed.last() && removed.contains(placed.line().key()));
        });
  }

  /**
   * Without every statement, on either side, that changes one setting or does one kind of
   * maintenance. Where the sides have different queries, the query of one may need a setting that
   * only it has, such as the value of a parameter.
   */
  public static List<Experiment> fewerSettings(Experiment experiment) {
    Scripts scripts = Scripts.of(experiment);
    boolean sameQuery = experiment.last().hasQuery();
    return scripts.lines().stream()
        .filter(
            placed ->
                MAINTENANCE.contains(placed.line().verb())
                    || (SETTINGS.contains(placed.line().verb())
                        && (sameQuery
                            || Sequences.any(
                                scripts.on(placed.side().other()),
                                other -> other.line().key().equals(placed.line().key())))))
        .map(placed -> settingName(placed.line()))
        .distinct()
        .map(name -> scripts.without(placed -> settingName(placed.line()).equals(name)))
        .toList();
  }

  private static String settingName(ScriptLine line) {
    return Token.words(
        line.tokens().stream()
            .takeWhile(token -> !token.is("=") && !token.is("(") && !token.is("to"))
            .toList());
  }

  /** Without rows that both sides list after VALUES. */
  public static List<Experiment> fewerRows(Experiment experiment) {
    Scripts scripts = Scripts.of(experiment);
    List<List<Row>> pairs = pairedRows(scripts);
    return Lists.transform(
        Edits.removals(pairs),
        kept -> {
          ListMultimap<Integer, ScriptLine.Item> removed = ArrayListMultimap.create();
          Sets.difference(Set.copyOf(pairs), Set.copyOf(kept))
              .forEach(pair -> pair.forEach(row -> removed.put(row.line(), row.item())));
          Iterator<Integer> place = IntStream.range(0, scripts.lines().size()).iterator();
          return scripts.edited(
              placed -> {
                List<ScriptLine.Item> rows = removed.get(place.next());
                boolean emptied =
                    !rows.isEmpty()
                        && rows.size() == placed.line().rows().size()
                        && placed.line().verb().equals("insert");
                return emptied ? Optional.empty() : Optional.of(placed.line().without(rows));
              });
        });
  }

  /**
   * Each row of the base side with an equal one of the equivalent side, from the table with the
   * most similar name.
   */
  private static List<List<Row>> pairedRows(Scripts scripts) {
    List<Row> base = new ArrayList<>();
    ListMultimap<String, Row> unpaired = ArrayListMultimap.create();
    for (int i = 0; i < scripts.lines().size(); i++) {
      Scripts.Placed placed = scripts.lines().get(i);
      String table = placed.line().target();
      for (ScriptLine.Item item : placed.line().rows()) {
        Row row = new Row(i, item, table, placed.line().part(item).key());
        (placed.side() == SideName.BASE ? base : unpaired.get(row.values())).add(row);
      }
    }
    List<List<Row>> pairs = new ArrayList<>();
    for (Row row : base) {
      unpaired.get(row.values()).stream()
          .min(
              Comparator.comparing((Row other) -> !other.table().equals(row.table()))
                  .thenComparing(other -> !other.table().startsWith(row.table())))
          .ifPresent(
              partner -> {
                unpaired.remove(row.values(), partner);
                pairs.add(List.of(row, partner));
              });
    }
    return pairs;
  }

  /** Whether the statement inserts, updates or deletes rows of the table. */
  public static boolean writesTo(String sql, Table table) {
    ScriptLine line = ScriptLine.of(sql);
    return Set.of("insert", "replace", "update", "delete").contains(line.verb())
        && line.target().equals(Token.wordOf(table.name()));
  }
}
