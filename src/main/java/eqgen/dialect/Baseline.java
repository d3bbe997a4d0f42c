package eqgen.dialect;

import eqgen.core.Sequences;
import eqgen.core.Versions;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The release of the engine that has every feature of the dialect.
 *
 * @param version empty if the dialect names none
 * @param others the versions of other engines that the dialect may be pointed at
 * @param optional the features that a build may lack all the same, by name
 * @param unchecked the inherited identities and modes, which the probe checks before they are used
 */
public record Baseline(
    String version, List<Pattern> others, Set<String> optional, Set<String> unchecked) {
  /** Whether a build that reports this version must accept the feature. */
  public boolean promises(String feature, String build) {
    return Versions.isAtLeast(build, version)
        && !optional.contains(feature)
        && !Sequences.any(others, other -> other.matcher(build).find());
  }
}
