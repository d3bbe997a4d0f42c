package eqgen.fuzz;

import eqgen.core.Seed;
import eqgen.input.fuzz.TestScript;

/** A round that mutates a few tests of one file. */
record MutationRound(long number, Seed seed, TestScript script, int limit)
    implements RoundQueue.Prepared {}
