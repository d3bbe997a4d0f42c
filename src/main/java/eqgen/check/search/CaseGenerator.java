package eqgen.check.search;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import eqgen.core.Dice;
import eqgen.core.Seed;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.Dataset;
import eqgen.data.PartialRow;
import eqgen.data.References;
import eqgen.data.RowGenerator;
import eqgen.data.RowHints;
import eqgen.data.RowStyle;
import eqgen.data.aim.Aim;
import eqgen.data.reach.CellSolver;
import eqgen.data.schema.DeclaredSchema;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.experiment.Experiment;
import eqgen.input.check.BindParameters;
import eqgen.input.check.CheckSettings;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes the rows and parameter values of each case: at random, or by varying an earlier case that
 * was informative, which means that a query answered otherwise than on empty tables.
 */
final class CaseGenerator {
  private static final int USUAL_ROWS = 5;
  private static final int OPENING_CASES = 10;

  private static final List<Integer> EXCESSES = List.of(0, 0, 0, 1, 1, 2, 3);

  private static final List<Integer> SIZES = List.of(1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5);

  /**
   * Until this case, a column that is meant for dates holds only dates; then it may hold anything.
   */
  private static final int USUAL_CASES = 300;

  /** Large cases are made rarer, so that each threshold costs about this many rows a case. */
  private static final double ROW_BUDGET = 10;

  private static final double VARIED_SHARE = 0.3;
  private static final int MAX_INFORMATIVE = 32;
  private static final int MAX_INFORMATIVE_ROWS = 80;

  /**
   * Most differences show on a few ordinary values, which make the best witness, so the first cases
   * have only those.
   */
  private static final int PLAIN_CASES = 60;

  private static final double WIDE_SHARE = 0.25;
  private static final double AT_LIMIT_SHARE = 0.03;
  private static final double LARGE_SHARE = 0.04;
  private static final double REPEATED_SHARE = 0.3;

  /**
   * Enough for a percentile, an approximate count or a LIMIT in a view that no number of the
   * queries points to.
   */
  private static final List<Integer> LARGE_SIZES = List.of(12, 12, 25, 25, 25, 40, 40, 130, 260);

  private final List<Dataset> informative = new ArrayList<>();
  private final RowGenerator usual;
  private final RowGenerator any;
  private final CaseParameters parameters;

  private final Set<String> read;
  private final List<DeclaredTable> changing;
  private final List<Integer> thresholds;
  private final Dataset distantTables;
  private final Seed seed;
  private final int smallRows;
  private final int maxRows;
  private final DeclaredSchema withParameters;
  private final Widening widening;
  private final CheckDatabase database;
  private final Aim aim;
  private final Supplier<CellSolver> solver = Suppliers.memoize(this::newSolver);
  private int largest;
  private int draws;
  private Dataset latest = Dataset.EMPTY;
  private boolean tied;

  /** How a case was made. */
  enum Sort {
    ORDINARY,
    /** Built to reach a goal. */
    BUILT,
    WIDE,
    LARGE,
    /** A case that agreed, with one value changed to the limit of its type. */
    AT_LIMIT
  }

  /** {@code limit} names the value of a case that is {@link Sort#AT_LIMIT}. */
  record Candidate(Experiment experiment, Sort sort, String limit) {}

  /**
   * {@code read} are the tables that the {@code statements} read, and the database has their
   * parents too.
   */
  CaseGenerator(
      DeclaredSchema read, List<List<Token>> statements, Aim aim, CheckDatabase database) {
    CheckSettings settings = database.settings;
    DeclaredSchema schema = database.schema;
    SchemaRules rules = database.dialect.schema();
    this.database = database;
    this.aim = aim;
    this.distantTables = DistantTables.fill(read, database, aim.usual());
    this.withParameters =
        new DeclaredSchema(Sequences.concat(schema.relations(), List.of(aim.parameters())));
    this.usual = new RowGenerator(withParameters, rules, aim.usual(), distantTables);
    this.any = new RowGenerator(withParameters, rules, aim.any(), distantTables);
    this.parameters = new CaseParameters(aim, BindParameters.lists(statements), database);
    this.read = read.tables().stream().map(DeclaredTable::name).collect(toSet());
    this.changing = Sequences.filter(schema.tables(), table -> !fixed().contains(table.name()));
    List<Token> sql = new ArrayList<>(StatementTokens.flat(statements));
    for (DeclaredTable view : Sequences.filter(read.relations(), DeclaredTable::view)) {
      view.definitionTokens(rules).forEach(sql::addAll);
    }
    this.widening = new Widening(withParameters, this.read, fixed(), aim.usual(), sql, rules);
    this.largest =
        settings.rows() == null && !this.read.isEmpty() ? Sequences.last(LARGE_SIZES) : 0;
    this.seed = new Seed(settings.seed());
    this.smallRows = Objects.requireNonNullElse(settings.rows(), USUAL_ROWS);
    this.maxRows = Objects.requireNonNullElse(settings.rows(), CheckSettings.MAX_ROWS);
    this.thresholds =
        aim.thresholds().stream().filter(rows -> rows >= USUAL_ROWS && rows < maxRows).toList();
  }

  private CellSolver newSolver() {
    SchemaRules rules = database.dialect.schema();
    Literals literals = database.dialect.literals();
    Aim checks = Aim.at(List.of(), withParameters, database.session, rules, literals);
    return new CellSolver(database.session, rules, literals, checks.usual());
  }

  /** The least row count that the queries test for, as in LIMIT 5000, and that no case reaches. */
  Optional<Integer> outOfReach() {
    return aim.thresholds().stream().filter(rows -> rows >= maxRows).findFirst();
  }

  private static boolean mayBeUnusual(int number) {
    return number > USUAL_CASES && number % 3 != 0;
  }

  /**
   * Cases must be made in their order, and one that is not kept is made again. {@code target} may
   * give a query to build rows for.
   */
  Candidate make(int number, Experiment queries, Supplier<Optional<Query>> target) {
    Dice dice = seed.split(++draws).dice();
    boolean later = number > PLAIN_CASES;
    Optional<Query> wanted = later && number % 4 == 0 ? target.get() : Optional.empty();
    if (wanted.isPresent()) {
      latest = built(wanted.get(), dice);
      return candidate(latest, Sort.BUILT, "", queries, dice);
    } else if (later && largest >= LARGE_SIZES.get(0) && dice.chance(LARGE_SHARE)) {
      return candidate(parameters.withUsualNulls(large(dice), dice), Sort.LARGE, "", queries, dice);
    }
    if (tied && !informative.isEmpty() && !read.isEmpty() && dice.chance(REPEATED_SHARE)) {
      return candidate(repeated(dice.pick(informative), dice), Sort.LARGE, "", queries, dice);
    }
    Optional<Widening.AtLimit> atLimit =
        later && !informative.isEmpty() && dice.chance(AT_LIMIT_SHARE)
            ? widening.atLimit(dice.pick(informative), dice)
            : Optional.empty();
    if (atLimit.isPresent()) {
      return candidate(atLimit.get().rows(), Sort.AT_LIMIT, atLimit.get().what(), queries, dice);
    }
    boolean wide = later && dice.chance(WIDE_SHARE);
    RowGenerator generator = mayBeUnusual(number) ? any : usual;
    latest =
        number > 2 * OPENING_CASES
                && !informative.isEmpty()
                && dice.chance(wide || tied ? 2 * VARIED_SHARE : VARIED_SHARE)
            ? generator.varied(
                dice.pick(informative), dice, tied ? Math.min(maxRows, 2 * smallRows) : smallRows)
            : parameters.withUsualNulls(fresh(generator, number, dice), dice);
    // A case with many rows was made to pass a threshold, which wide values would spoil.
    Dataset rows =
        wide && read.stream().allMatch(table -> latest.rows(table).size() <= smallRows)
            ? widening.widened(latest, dice)
            : latest;
    return candidate(rows, rows.equals(latest) ? Sort.ORDINARY : Sort.WIDE, "", queries, dice);
  }

  private Candidate candidate(
      Dataset rows, Sort sort, String limit, Experiment queries, Dice dice) {
    Dataset data = rows.without(Set.of(RowHints.PARAMETERS));
    References references = database.loader.inserts().references();
    Experiment experiment =
        queries
            .withData(sort == Sort.ORDINARY ? data : references.withoutOrphans(data))
            .withArguments(parameters.arguments(rows.rows(RowHints.PARAMETERS), dice));
    return new Candidate(experiment, sort, limit);
  }

  private Dataset built(Query target, Dice dice) {
    // The solver's statements may fail, which would spoil the transaction that holds a case.
    database.unload();
    List<PartialRow> rows =
        Sequences.filter(
            solver.get().solve(target, withParameters, Dataset.EMPTY, dice),
            row -> !fixed().contains(row.table()));
    Dataset data = usual.extended(Dataset.EMPTY, rows, dice, RowStyle.PASSING, sizes(table -> 0));
    return data.eachTable(
        own -> own.subList(0, Math.min(own.size(), Math.max(maxRows, parameters.rows()))));
  }

  /**
   * Each row of one table gets a few copies under new keys, so that counts and sums that tied no
   * longer do.
   */
  private Dataset repeated(Dataset data, Dice dice) {
    List<DeclaredTable> tables = Sequences.filter(changing, table -> read.contains(table.name()));
    DeclaredTable table = dice.chance(0.5) ? Sequences.last(tables) : dice.pick(tables);
    List<Integer> keys =
        table.keys().stream()
            .flatMap(key -> table.indexesOf(key).stream().skip(key.size() - 1L))
            .toList();
    List<PartialRow> copies =
        data.rows(table.name()).stream()
            .flatMap(row -> Collections.nCopies(dice.below(4), keyless(table, row, keys)).stream())
            .limit(Math.max(0, maxRows - data.rows(table.name()).size()))
            .toList();
    return usual.extended(data.without(fixed()), copies, dice, RowStyle.PASSING, name -> 0);
  }

  private static PartialRow keyless(DeclaredTable table, List<Value> row, List<Integer> keys) {
    Stream<Integer> kept = IntStream.range(0, row.size()).boxed().filter(i -> !keys.contains(i));
    return new PartialRow(table.name(), kept.collect(toMap(i -> i, row::get)));
  }

  /** Only one table is large, so that joins stay cheap. */
  private Dataset large(Dice dice) {
    int size = Math.min(largest, dice.pick(LARGE_SIZES));
    String chosen = dice.pick(read.stream().sorted().toList());
    return usual.rows(
        dice,
        dice.chance(0.5) ? RowStyle.MIXED_CROWD : RowStyle.crowded(dice),
        sizes(table -> table.equals(chosen) ? size : dice.between(1, 3)),
        0);
  }

  /** A large case took too long, or had too many rows in its answer. */
  void noteTooLarge() {
    largest /= 3;
  }

  /** The queries round in different ways. */
  void noteRounding() {
    widening.keepNumbersSmall();
  }

  /** The latest case made a query answer otherwise than it does on empty tables. */
  void noteInformative() {
    if (latest.size() - distantTables.size() <= MAX_INFORMATIVE_ROWS) {
      if (informative.size() == MAX_INFORMATIVE) {
        informative.remove(0);
      }
      informative.add(latest);
    }
  }

  /** A difference depended on the order of tied rows, so most later cases avoid ties. */
  void noteTie() {
    if (!tied) {
      informative.clear();
    }
    tied = true;
  }

  boolean avoidsTies() {
    return tied;
  }

  private Dataset fresh(RowGenerator generator, int number, Dice dice) {
    RowStyle style;
    ToIntFunction<String> counts;
    int threshold = thresholds.isEmpty() || number <= OPENING_CASES ? 0 : dice.pick(thresholds);
    if (number == 1) {
      style = RowStyle.any(dice);
      counts = table -> 0;
    } else if (number <= OPENING_CASES ? number % 2 == 0 : dice.chance(0.03)) {
      style = RowStyle.COVERING;
      counts = table -> Math.min(USUAL_ROWS, maxRows);
    } else if (threshold > 0 && dice.chance(Math.min(0.3, ROW_BUDGET / threshold))) {
      style = RowStyle.crowded(dice);
      int size =
          Math.min(
              maxRows,
              threshold + (dice.chance(0.85) ? dice.pick(EXCESSES) : dice.between(-1, threshold)));
      boolean all = read.size() == 1 || dice.chance(0.5);
      counts = table -> all || dice.chance(0.6) ? size : dice.between(1, Math.min(2, maxRows));
    } else if (tied && dice.chance(0.7)) {
      style = RowStyle.UNTIED;
      counts = table -> dice.between((smallRows + 1) / 2, smallRows);
    } else {
      style = RowStyle.any(dice);
      boolean gaps = dice.chance(0.2);
      boolean wide = smallRows != USUAL_ROWS && (smallRows < USUAL_ROWS || dice.chance(0.5));
      counts =
          table ->
              gaps && dice.chance(0.4) ? 0 : wide ? dice.between(1, smallRows) : dice.pick(SIZES);
    }

    return generator.rows(dice, style, sizes(counts), number == 1 ? 0 : maxRows);
  }

  /** The numbers of rows of the user's tables, and that of the table of parameters. */
  private ToIntFunction<String> sizes(ToIntFunction<String> own) {
    return table -> table.equals(RowHints.PARAMETERS) ? parameters.rows() : own.applyAsInt(table);
  }

  /** The tables that are filled once, for all cases. */
  Set<String> fixed() {
    return distantTables.tables().keySet();
  }

  /** The tables whose rows differ from case to case. */
  List<DeclaredTable> changing() {
    return changing;
  }

  /** Whether there is a row for the queries to read, or they read no table. */
  boolean hasRows(Experiment experiment) {
    return read.isEmpty()
        || read.stream().anyMatch(table -> !experiment.data().rows(table).isEmpty());
  }

  Set<String> read() {
    return read;
  }
}
