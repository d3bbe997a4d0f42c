package eqgen.schema;

import eqgen.core.Value;
import eqgen.schema.References.Reference;
import java.util.List;

/**
 * What is known of a table before any rows are made.
 *
 * @param keys the places of each key's columns
 * @param valid for each CHECK on several columns, values that pass it
 * @param isGiven whether its rows are always those {@code given}
 */
record TablePlan(
    String table,
    List<Supply.Source> sources,
    List<List<Integer>> keys,
    List<Reference> references,
    List<List<Hints.Goal>> valid,
    boolean isGiven,
    List<List<Value>> given) {}
