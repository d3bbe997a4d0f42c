package eqgen.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Sorts a command's options under headings in its help. */
final class HelpGroups {
  // Each heading is followed by its options, in the order in which they are listed.
  private static final String FUZZ =
      """
      The engine: --dialect --driver --shell --bridge --url --config --plugin --against
      How long, and where: --duration --rounds --round --seed --jobs --shard --workdir --keep-logs
      What fails the run: --known --baseline --strict --fail-fast --min-queries
      What a round holds: --oracles --focus --builders --queries --round-seconds --schedule \
      --catalog --rich --rows --big-tables --forks
      Your own tables and queries: --schema --corpus --mutate --generator --predicates \
      --generator-timeout
      Trying a dialect: --sweep --sweep-seeds
      """;
  private static final String CHECK =
      """
      The queries: --left --right --git --pairs --constants --writes
      The schema: --schema --schema-url --migration --assume --set
      The engine: --dialect --driver --shell --bridge --url --config --plugin --right-dialect \
      --right-url --right-schema
      The search: --cases --rows --seed --timeout --all-cases --ignore-order --ignore-column \
      --ignore-row-counts --match-names --require-coverage
      The result: --json --html --junit --finding --serve --port
      """;

  private HelpGroups() {}

  /** Returns the main command, with its own options and those of {@code check} in groups. */
  static CommandLine of(CommandLine main) {
    group(main, FUZZ);
    group(requireNonNull(main.getSubcommands().get("check")), CHECK);
    return main;
  }

  private static void group(CommandLine command, String groups) {
    command
        .getHelpSectionMap()
        .put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, help -> list(help, groups));
  }

  private static String list(CommandLine.Help help, String groups) {
    List<OptionSpec> rest = new ArrayList<>(help.commandSpec().options());
    StringBuilder text = new StringBuilder();
    Splitter.on('\n')
        .omitEmptyStrings()
        .withKeyValueSeparator(": ")
        .split(groups)
        .forEach(
            (heading, names) -> {
              List<OptionSpec> own =
                  Splitter.on(' ')
                      .splitToStream(names)
                      .map(help.commandSpec()::findOption)
                      .toList();
              rest.removeAll(own);
              text.append(section(help, heading, own));
            });
    return text + section(help, "Other options", rest);
  }

  private static String section(CommandLine.Help help, String heading, List<OptionSpec> options) {
    return help.createHeading("%n" + heading + ":%n")
        + help.optionListExcludingGroups(
            options, help.createDefaultLayout(), null, help.parameterLabelRenderer());
  }
}
