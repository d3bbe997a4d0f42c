package eqgen.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import eqgen.core.Sequences;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Sorts a command's options under headings in its help. */
final class HelpGroups {
  private static final List<String> ENGINE =
      List.of(
          "--dialect",
          "--driver",
          "--shell",
          "--bridge",
          "--url",
          "--config",
          "--plugin",
          "--against");

  private static final Map<String, List<String>> FUZZ =
      ImmutableMap.of(
          "The engine", ENGINE,
          "How long, and where",
              List.of(
                  "--duration",
                  "--rounds",
                  "--round",
                  "--seed",
                  "--jobs",
                  "--shard",
                  "--workdir",
                  "--keep-logs"),
          "What fails the run",
              List.of("--known", "--baseline", "--strict", "--fail-fast", "--min-queries"),
          "What a round holds",
              List.of(
                  "--oracles",
                  "--focus",
                  "--builders",
                  "--queries",
                  "--round-seconds",
                  "--schedule",
                  "--catalog",
                  "--rich",
                  "--rows",
                  "--big-tables",
                  "--forks"),
          "Your own tables and queries",
              List.of(
                  "--schema",
                  "--corpus",
                  "--mutate",
                  "--generator",
                  "--predicates",
                  "--generator-timeout"),
          "Trying a dialect", List.of("--sweep", "--sweep-seeds"));

  private static final Map<String, List<String>> CHECK =
      ImmutableMap.of(
          "The queries",
              List.of("--left", "--right", "--git", "--pairs", "--constants", "--writes"),
          "The schema", List.of("--schema", "--schema-url", "--migration", "--assume", "--set"),
          "The engine",
              Sequences.concat(ENGINE, List.of("--right-dialect", "--right-url", "--right-schema")),
          "The search",
              List.of(
                  "--cases",
                  "--rows",
                  "--seed",
                  "--timeout",
                  "--all-cases",
                  "--ignore-order",
                  "--ignore-column",
                  "--ignore-row-counts",
                  "--match-names",
                  "--require-coverage"),
          "The result", List.of("--json", "--html", "--junit", "--finding", "--serve", "--port"));

  private HelpGroups() {}

  /** Returns the main command, with its own options and those of {@code check} in groups. */
  static CommandLine of(CommandLine main) {
    group(main, FUZZ);
    group(requireNonNull(main.getSubcommands().get("check")), CHECK);
    return main;
  }

  private static void group(CommandLine command, Map<String, List<String>> groups) {
    command
        .getHelpSectionMap()
        .put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, help -> list(help, groups));
  }

  private static String list(CommandLine.Help help, Map<String, List<String>> groups) {
    List<OptionSpec> rest = new ArrayList<>(help.commandSpec().options());
    StringBuilder text = new StringBuilder();
    groups.forEach(
        (heading, names) -> {
          List<OptionSpec> own =
              names.stream()
                  .flatMap(name -> Stream.ofNullable(help.commandSpec().findOption(name)))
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
