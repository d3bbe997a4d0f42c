package eqgen.data;

import eqgen.core.Value;
import eqgen.data.References.Reference;
import java.util.List;

/**
 * What is known of a table before any rows are made.
 *
 * @param keys the indexes of each key's columns
 * @param valid for each CHECK on several columns, values that pass it
 * @param isGiven whether its rows are always those {@code given}
 */
record TableSpec(
    String table,
    List<ColumnValues.Source> sources,
    List<List<Integer>> keys,
    List<Reference> references,
    List<List<RowHints.WantedRows>> valid,
    boolean isGiven,
    List<List<Value>> given) {}
