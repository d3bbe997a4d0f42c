package eqgen.experiment.worker;

import eqgen.experiment.BuildFailure;
import java.util.List;
import java.util.Optional;

/** The statements of a script that worked, and the fault or time-out that ended it, if any. */
public record PartialBuild(List<String> script, Optional<BuildFailure> stop) {}
