package eqgen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HelpGroupsTest {
  @ParameterizedTest
  @ValueSource(strings = {"--help", "check --help"})
  void everyOptionButHelpAndVersionHasAGroup(String call) {
    String help = Eqgen.run(call).exitsWith(0).out();
    String rest = help.substring(help.indexOf("Other options:")).split("\n\n|Commands:", 2)[0];

    assertThat(help).contains("The engine:").containsOnlyOnce("--driver=JAR");
    assertThat(Pattern.compile("--[a-z-]+").matcher(rest).results().map(MatchResult::group))
        .containsExactly("--help", "--version");
  }
}
