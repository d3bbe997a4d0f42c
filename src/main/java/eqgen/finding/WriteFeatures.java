package eqgen.finding;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import eqgen.core.Words;
import eqgen.experiment.Directive;
import eqgen.sql.Lexer;
import eqgen.sql.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The coarse features of a history that tell one bug from another. */
final class WriteFeatures {
  /**
   * Looked for in the words of each statement. A plain INSERT is none, since every table is loaded
   * by one.
   */
  private static final Map<String, Pattern> PATTERNS =
      ImmutableMap.copyOf(
          Maps.transformValues(
              Map.ofEntries(
                  Map.entry("update", "^ (with .* )?update "),
                  Map.entry("delete", "^ (with .* )?(delete|truncate) "),
                  Map.entry("merge", "^ merge "),
                  Map.entry("upsert", " do update | on duplicate key "),
                  Map.entry("ignore", " do nothing |^ \\w+ (or )?ignore "),
                  Map.entry("replace", "^ (\\w+ or )?replace "),
                  Map.entry("returning", " returning "),
                  Map.entry("subquery", "^ (update|delete|merge) .* \\( select "),
                  Map.entry("trigger", "^ create (trigger|rule) "),
                  Map.entry("transaction", "^ (begin|start transaction|savepoint) "),
                  Map.entry("rollback", "^ rollback "),
                  Map.entry("foreign-key", "^ create table .* references "),
                  Map.entry("add-column", "^ alter table .* add column "),
                  Map.entry("drop-column", "^ alter table .* drop column "),
                  Map.entry("rename", "^ (alter table .* )?rename "),
                  Map.entry("upkeep", "^ (vacuum|reindex|optimize|cluster|(force )?checkpoint) ")),
              Pattern::compile));

  private static final Set<Directive> TELLING =
      Set.of(Directive.FILE, Directive.KILL, Directive.SESSION, Directive.REFUSED);

  private WriteFeatures() {}

  static Set<String> of(List<String> lines) {
    Set<String> features = new HashSet<>();
    for (String line : lines) {
      Directive.of(line)
          .filter(TELLING::contains)
          .ifPresent(directive -> features.add(Words.of(directive)));
      String words = Token.words(Lexer.code(line));
      features.addAll(
          Maps.filterValues(PATTERNS, pattern -> pattern.matcher(words).find()).keySet());
    }
    return features;
  }
}
