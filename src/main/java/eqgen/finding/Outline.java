package eqgen.finding;

import static java.util.stream.Collectors.joining;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Sets;
import eqgen.core.Words;
import eqgen.experiment.Directive;
import eqgen.experiment.Experiment;
import eqgen.experiment.SideName;
import eqgen.sql.Lexer;
import eqgen.sql.Parts;
import eqgen.sql.Token;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The parts that an experiment has, be it reduced or not. Unlike a {@link Cause}, it takes no run
 * to work out.
 *
 * @param tables those of its plain tables, such as their types
 * @param reducible those of its objects, settings and last statements
 * @param rewrites the names of the rewrites that its base side has
 */
record Outline(Set<String> tables, Set<String> reducible, Set<String> rewrites) {
  private static final Pattern FILLING =
      Pattern.compile("(?is)\\s*(insert\\b|create\\s+(\\w+\\s+)?table\\s+\\S+\\s+as\\b).*");
  private static final Pattern SETTING = Pattern.compile("(?is)\\s*(set|pragma)\\b.*");

  /** The differences of one round have the same script, which is far longer than their queries. */
  private static final LoadingCache<List<String>, Script> SCRIPTS =
      CacheBuilder.newBuilder().maximumSize(64).build(CacheLoader.from(Script::of));

  /** The names that a script defines, and its parts. */
  private record Script(Set<String> names, Set<String> parts) {
    static Script of(List<String> lines) {
      Set<String> names = Parts.names(lines);
      Set<String> parts = new HashSet<>();
      lines.stream()
          .filter(sql -> !fillsATable(sql))
          .forEach(sql -> parts.addAll(partsOf(sql, names)));
      return new Script(names, parts);
    }
  }

  /**
   * A rewritten form of the query counts only by the names of its rewrites. Its own parts are many,
   * and mostly those of the helper tables that any such form has.
   */
  static Outline of(Experiment experiment) {
    Script objects = SCRIPTS.getUnchecked(experiment.equivalent().script(experiment.data()));
    Set<String> tables = SCRIPTS.getUnchecked(experiment.base().script(experiment.data())).parts();
    Set<String> reducible =
        new HashSet<>(
            experiment.sameObjects() ? objects.parts() : Sets.difference(objects.parts(), tables));
    // A long history has nearly every part, and would pass for a repeat of any other.
    Set<String> last = new HashSet<>(experiment.lastChange());
    List<String> rewrites = List.of();
    if (!experiment.steps().isEmpty()) {
      last.addAll(experiment.last().asked(SideName.EQUIVALENT));
      rewrites = experiment.last().rewrites();
    }
    last.forEach(sql -> reducible.addAll(partsOf(sql, objects.names())));
    return new Outline(tables, reducible, Set.copyOf(rewrites));
  }

  /** For a case in which the rewritten side is the right one, so that any other would do. */
  Outline withoutRewrites() {
    return new Outline(tables, reducible, Set.of());
  }

  /** A directive or a setting is one part, whatever its arguments. */
  static Set<String> partsOf(String line, Set<String> names) {
    Optional<Directive> directive = Directive.of(line);
    if (directive.isPresent()) {
      return EnumSet.of(Directive.COUNT, Directive.MAY_FAIL, Directive.EXPECT)
              .contains(directive.get())
          ? Set.of()
          : Set.of("[" + Words.of(directive.get()) + "]");
    } else if (isSetting(line)) {
      return Set.of(Lexer.code(line).stream().limit(2).map(Token::word).collect(joining(" ")));
    }
    return Parts.of(line, names);
  }

  static boolean isSetting(String sql) {
    return SETTING.matcher(sql).matches();
  }

  static boolean fillsATable(String sql) {
    return FILLING.matcher(sql).matches();
  }

  Set<String> parts() {
    return Sets.union(Sets.union(tables, reducible), rewrites);
  }
}
