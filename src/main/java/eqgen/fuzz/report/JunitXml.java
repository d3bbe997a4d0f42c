package eqgen.fuzz.report;

import eqgen.core.JunitSuite;
import eqgen.core.Sequences;
import eqgen.finding.FindingGroup;
import eqgen.fuzz.Summary;
import java.util.List;

/** A run for CI servers: a case for each finding. Known ones are skipped. */
final class JunitXml {
  private JunitXml() {}

  static String of(Summary summary, List<FindingGroup> groups) {
    // CI servers take a suite with no case for a broken one.
    return JunitSuite.xml(
        summary.dialect(),
        summary.seconds(),
        groups.isEmpty()
            ? List.of(
                new JunitSuite.Test(
                    "no finding",
                    summary.pass() == 0 ? JunitSuite.Result.ERROR : JunitSuite.Result.PASSED,
                    "no query was compared",
                    ""))
            : Sequences.map(
                groups,
                group ->
                    new JunitSuite.Test(
                        group.id(),
                        group.known() ? JunitSuite.Result.SKIPPED : JunitSuite.Result.FAILURE,
                        (group.known() ? "known: " : "") + group.file().get("what"),
                        group.file().print())));
  }
}
