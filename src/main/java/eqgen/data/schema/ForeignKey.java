package eqgen.data.schema;

import java.io.Serializable;
import java.util.List;

/** Columns that point at a row of the table {@code parent}, unless one of them is NULL. */
public record ForeignKey(List<String> columns, String parent, List<String> parentColumns)
    implements Serializable {}
