package eqgen.engine.pipe;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import eqgen.core.Sequences;
import eqgen.dialect.Dialect;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The dot commands that may be sent to a shell: those that switch an optimisation of SQLite's. An
 * old shell takes a bit mask. SQLite gives the bits other meanings over time, so a shell that knows
 * its optimisations by name is asked for those.
 *
 * @param commands what is sent, by the line as a script has it, in lower case
 */
public record ShellSwitches(Map<String, String> commands) implements Serializable {
  private static final String COMMAND = ".testctrl optimizations ";
  private static final Pattern MASK =
      Pattern.compile("(?i)\\.testctrl optimizations (0x\\p{XDigit}+|\\d+)");
  private static final Pattern NAMES = Pattern.compile("Should be one of:((?:\\s+\\w+)+)");

  /** Second names of others, and switches that only steer the checks of a debugging build. */
  private static final Set<String> NO_OPTIMISATION =
      Set.of("all", "flatten", "cursorhints", "releasereg", "devtest");

  static ShellSwitches of(Dialect dialect) {
    Map<String, String> commands = new HashMap<>();
    for (Dialect.Switch option : dialect.switches()) {
      if (option.off().startsWith(".")) {
        // A file from a shell with names also runs on one without.
        commands.put(lowerCase(COMMAND + "-" + option.name()), option.off());
        commands.put(lowerCase(option.off()), option.off());
        commands.put(lowerCase(option.on()), option.on());
      }
    }
    return new ShellSwitches(commands);
  }

  /** What to send for a script's dot command; empty if it is no switch of this shell. */
  Optional<String> command(String line) {
    return MASK.matcher(line).matches()
        ? Optional.of(line)
        : Optional.ofNullable(commands.get(lowerCase(line)));
  }

  /** The dialect with the optimisations that this shell names, if it does. */
  public static Dialect fitted(Dialect dialect, ShellProgram shell) {
    return shell.isDuckdb() ? dialect : fitted(dialect, shell.answer(COMMAND + "-?\n"));
  }

  /** {@code complaint} is what the shell says about a name that it does not know. */
  static Dialect fitted(Dialect dialect, String complaint) {
    Matcher list = NAMES.matcher(complaint);
    if (!list.find()) {
      return dialect;
    }
    Map<String, String> unlisted = new LinkedHashMap<>();
    Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .split(list.group(1))
        .forEach(name -> unlisted.put(lowerCase(name), name));
    unlisted.keySet().removeAll(NO_OPTIMISATION);
    List<Dialect.Switch> listed = new ArrayList<>();
    for (Dialect.Switch option : dialect.switches()) {
      String name = unlisted.remove(lowerCase(option.name()));
      if (!option.off().startsWith(COMMAND)
          || dialect.baseline().optional().contains(option.name())) {
        // The user's config has the last word on a switch that it defines.
        listed.add(option);
      } else if (name != null) {
        listed.add(byName(option.name(), option.fuzz()));
      }
    }
    // The dialect lists the most specific first, and a new optimisation is likely to be specific.
    return dialect.withSwitches(
        Sequences.concat(
            unlisted.values().stream().map(name -> byName(name, true)).toList(), listed));
  }

  private static Dialect.Switch byName(String name, boolean fuzz) {
    return new Dialect.Switch(name, COMMAND + "-" + name, COMMAND + "0", fuzz, false);
  }

  private static String lowerCase(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
