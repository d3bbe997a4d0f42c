package eqgen.data;

import eqgen.core.Value;
import java.util.Map;

/** A row of which only some cells are decided. They are given by the index of their column. */
public record PartialRow(String table, Map<Integer, Value> cells) {}
