package eqgen.experiment;

/** Thrown by any call to an engine once the run's time is up, or the user has stopped it. */
public final class AbortedException extends RuntimeException {}
