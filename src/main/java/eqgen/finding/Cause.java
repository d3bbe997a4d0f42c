package eqgen.finding;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Sets;
import eqgen.core.Sequences;
import eqgen.core.Words;
import eqgen.engine.CrashReport;
import eqgen.experiment.Difference;
import eqgen.experiment.Directive;
import eqgen.experiment.ErrorKey;
import eqgen.experiment.SideName;
import eqgen.experiment.WrongSide;
import eqgen.experiment.file.Blame;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.oracle.Oracle;
import eqgen.oracle.Oracles;
import eqgen.sql.Lexer;
import eqgen.sql.Parts;
import eqgen.sql.Token;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * What a reduced finding needs in order to fail. The reducer has tried to remove each of its parts,
 * and to put a plainer one in its place, so those that are left are the essential ones. It is
 * worked out from the file alone, so a file of any release has one.
 *
 * @param kind "wrong" for any wrong answer, else the finding's kind
 * @param error the message, without its names and numbers
 * @param cures the optimiser switches that make the difference vanish
 * @param parts those of the wrong side's statements and rows
 * @param plan the words in the wrong side's plan; none if the file shows no plan
 */
public record Cause(
    String kind, String error, List<String> cures, SortedSet<String> parts, Set<String> plan) {
  static final String WRONG = "wrong";

  /** Many faults damage an index or a table, and the message only says who noticed. */
  private static final String DAMAGE = "damaged data";

  private static final String SEVERAL_ROWS = "several rows";
  private static final String LOST_ROWS = "rows lost";
  private static final String EXTRA_ROWS = "rows added";

  /** Parts that mostly serve to make a fault visible, and what the rows and the answer are like. */
  private static final Set<String> INCIDENTAL =
      Set.of(
          "equality",
          "inequality",
          "IS NULL",
          "text",
          "aggregate",
          "DESC",
          "LIMIT",
          "+",
          "-",
          "COALESCE",
          "CASE",
          "NULL",
          SEVERAL_ROWS,
          LOST_ROWS,
          EXTRA_ROWS);

  /** Parts that many different faults need. */
  static final Set<String> COMMON =
      Set.of(
          Parts.INDEX,
          "unique key",
          "expression index",
          "join",
          "outer join",
          "three tables",
          "derived table",
          "subquery",
          "set operation",
          "sort",
          "window");

  /** What any other part weighs, where one of those weighs 1. */
  static final int RARE = 3;

  /** What it counts for that two cases raise the same error. */
  static final int MESSAGE = 2;

  /** One feature may have many words, as a trigger has, so shared parts count only up to this. */
  static final int MOST_SHARED = 4;

  /** A driver's crash names one function, which may be one that many faults pass through. */
  private static final Pattern CRASH_SITE = Pattern.compile("the process died: \\w+ in \\S.*");

  /** That a process or a connection is gone says nothing of why. */
  private static final Pattern GONE =
      Pattern.compile("the (process died: \\w+|server died|connection was dropped)|no answer in.*");

  private static final Pattern PLAN_WORD = Pattern.compile("\\b[A-Za-z][A-Za-z_-]{2,}\\b");

  public static Cause of(FindingFile file) {
    String error = errorKey(file.get(Headers.ERROR));
    String kind = kind(file.get(Headers.KIND));
    for (String header : List.of(Headers.LOST, Headers.REFUSED)) {
      if (file.has(header)) {
        return new Cause(
            kind, header + " " + file.get(header), List.of(), new TreeSet<>(), Set.of());
      }
    }
    SortedSet<String> parts = new TreeSet<>();
    Set<String> plan = new TreeSet<>();
    Set<String> names = Parts.names(Sequences.concat(file.base().all(), file.equivalent().all()));
    for (SideName side : suspected(file)) {
      parts.addAll(partsOf(file, side, names));
      Plans.linesOf(file, side).stream()
          .flatMap(line -> PLAN_WORD.matcher(line).results())
          .map(word -> word.group().toLowerCase(Locale.ROOT))
          .filter(word -> !names.contains(word))
          .forEach(plan::add);
    }
    long surplus = file.surplusRows();
    if (surplus != 0) {
      parts.add(surplus > 0 ? EXTRA_ROWS : LOST_ROWS);
    }
    if (plan.contains("index")) {
      // It may be one that the engine makes for the query.
      parts.add(Parts.INDEX);
    }
    return new Cause(kind, error, Sequences.map(file.blame(), Blame::name), parts, plan);
  }

  static String kind(String header) {
    return Words.parse(Difference.class, header)
        .filter(
            kind -> EnumSet.of(Difference.ERROR, Difference.CRASH, Difference.HANG).contains(kind))
        .map(Words::of)
        .orElse(WRONG);
  }

  static String errorKey(String message) {
    return ErrorKey.showsDamage(message) ? DAMAGE : ErrorKey.of(message);
  }

  /**
   * The right side only shows what the answer should be, and any other way to show that would do.
   */
  private static List<SideName> suspected(FindingFile file) {
    if (file.wrongSide() == WrongSide.BOTH
        && !file.answer(SideName.EQUIVALENT).isFailure()
        && file.answer(SideName.BASE).isFailure()) {
      return List.of(SideName.BASE);
    }
    return switch (file.wrongSide()) {
      case BASE -> List.of(SideName.BASE);
      case EQUIVALENT -> List.of(SideName.EQUIVALENT);
      case BOTH, UNKNOWN ->
          Oracles.of(file).suspects() == Oracle.Suspects.BOTH_QUERIES
              ? List.of(SideName.values())
              : List.of(SideName.EQUIVALENT);
    };
  }

  private static Set<String> partsOf(FindingFile file, SideName side, Set<String> names) {
    boolean writesCount =
        file.is(Difference.OBJECT) || Oracles.of(file).suspects() == Oracle.Suspects.ALL_STATEMENTS;
    Set<String> parts = new HashSet<>();
    for (String sql : file.section(side).setup()) {
      boolean shared = file.section(side.other()).setup().contains(sql);
      // The object check vouches for the rows of an object, but not for those that a rewrite
      // stores.
      boolean unchecked =
          side == SideName.BASE && !shared && Token.words(Lexer.code(sql)).contains(" select ");
      if (!(shared && Outline.isSetting(sql))
          && (writesCount || unchecked || !Outline.fillsATable(sql))) {
        parts.addAll(Outline.partsOf(sql, names));
      }
    }
    file.section(side).queries().forEach(sql -> parts.addAll(Outline.partsOf(sql, names)));
    // Such an index needs some expression, and the query must repeat it; which one is chance.
    Sequences.filter(
            file.section(side).setup(),
            sql -> !Outline.fillsATable(sql) && Directive.of(sql).isEmpty())
        .forEach(sql -> parts.removeAll(Parts.ofStoredExpressions(sql, names)));
    for (String sql : Sequences.filter(file.base().setup(), Outline::fillsATable)) {
      String words = Token.words(Lexer.code(sql));
      parts.addAll(words.contains(" null ") ? Set.of("NULL") : Set.of());
      parts.addAll(words.contains(" ) , ( ") ? Set.of(SEVERAL_ROWS) : Set.of());
    }
    return parts;
  }

  public static int weight(Set<String> parts) {
    int sum = 0;
    for (String part : parts) {
      sum += INCIDENTAL.contains(part) || COMMON.contains(part) ? 1 : RARE;
    }
    return sum;
  }

  /** Without the incidental ones. */
  public static Set<String> essential(Set<String> parts) {
    return parts.stream()
        .filter(part -> !INCIDENTAL.contains(part))
        .collect(toCollection(TreeSet::new));
  }

  /** Whether an error alone says where the fault is, as the stack of a crash does. */
  static boolean locates(String error) {
    return error.contains(CrashReport.FRAMES)
        || error.startsWith(Headers.LOST + " ")
        || error.startsWith(Headers.REFUSED + " ");
  }

  static boolean hasMessage(String error) {
    return !error.isEmpty() && !GONE.matcher(error).matches();
  }

  /**
   * Whether both are taken for one bug. One must have nearly all the parts of the other, and what
   * they share must outweigh what they do not. docs/findings.md explains the weights.
   */
  public boolean isSameAs(Cause other) {
    if (!mayBe(other) || locates(error)) {
      return mayBe(other);
    } else if (crashesAlike(other.parts)) {
      return true;
    }
    int own = weight(Sets.difference(parts, other.parts));
    int its = weight(Sets.difference(other.parts, parts));
    int oneSidedCure = cures.isEmpty() == other.cures.isEmpty() ? 0 : 1;
    double shared = Math.min(MOST_SHARED, weight(Sets.intersection(parts, other.parts)));
    if (!plan.containsAll(other.plan) && !other.plan.containsAll(plan)) {
      shared /= 2;
    }
    return Math.min(own, its) <= 1
        && own + its + oneSidedCure <= shared + (hasMessage(error) ? MESSAGE : 0);
  }

  /** For a case with the same error: whether that names a function, and they share a rare part. */
  boolean crashesAlike(Set<String> others) {
    return CRASH_SITE.matcher(error).matches()
        && !COMMON.containsAll(essential(Sets.intersection(parts, others)));
  }

  /** Whether both are of one kind and have one error, whatever their statements. */
  boolean failsLike(Cause other) {
    return kind.equals(other.kind) && error.equals(other.error);
  }

  boolean mayBe(Cause other) {
    return failsLike(other)
        && (locates(error)
            || cures.isEmpty()
            || other.cures.isEmpty()
            || !Collections.disjoint(cures, other.cures));
  }

  /**
   * For a bug that is hit often: whether the other is probably the same, in a form that the reducer
   * could not simplify. The more hits a bug has, the more such forms turn up.
   */
  boolean covers(Cause other) {
    Set<String> needed = essential(parts);
    return mayBe(other)
        && other.parts.containsAll(needed)
        && weight(Sets.difference(parts, other.parts))
            <= (isTelling(needed, error) ? MOST_SHARED : 1)
        && weight(essential(Sets.difference(other.parts, parts))) <= tolerance(needed, error);
  }

  /**
   * Whether the other has all the essential parts of this one, which weigh as much as a rare part.
   */
  boolean isContainedIn(Cause other) {
    Set<String> needed = essential(parts);
    return mayBe(other) && weight(needed) >= RARE && other.parts.containsAll(needed);
  }

  /** Whether both have one message, and share essential parts that weigh as much as a rare one. */
  boolean sharesErrorWith(Cause other) {
    return mayBe(other)
        && hasMessage(error)
        && weight(essential(Sets.intersection(parts, other.parts))) >= RARE;
  }

  private static boolean isTelling(Set<String> needed, String error) {
    return !COMMON.containsAll(needed) || hasMessage(error);
  }

  /**
   * What the further parts of a repeat may weigh, for a frequent bug with these essential parts.
   */
  static int tolerance(Set<String> needed, String error) {
    int own = Math.min(MOST_SHARED, weight(needed) + (hasMessage(error) ? MESSAGE : 0));
    return isTelling(needed, error) ? RARE * own : own;
  }

  /** A short name that is the same in every run. */
  String id(FindingFile file) {
    return file.get(Headers.KIND).toLowerCase(Locale.ROOT).replaceAll("[^a-z-]", "")
        + "-"
        + Words.digest(
            locates(error) ? error : String.join("\n", error, cures.toString(), parts.toString()));
  }

  /** What the finding will suppress once it is known. */
  String describe() {
    String subject =
        kind.equals(WRONG)
            ? "a wrong result"
            : kind.equals("hang")
                ? "a hang"
                : error.equals(DAMAGE) ? "damage to stored data" : "the same " + kind;
    if (locates(error)) {
      return error.contains(CrashReport.FRAMES)
          ? subject + ", whatever statement leads to it"
          : "the same refusal or loss";
    }
    return subject
        + (parts.isEmpty()
            ? " in a statement that is as plain as this one"
            : " that needs these parts and few others: " + String.join(", ", parts))
        + (cures.isEmpty()
            ? ""
            : "; one that is cured by a switch must be cured by " + String.join(" or ", cures));
  }
}
