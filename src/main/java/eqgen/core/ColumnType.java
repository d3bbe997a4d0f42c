package eqgen.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column type of one engine.
 *
 * @param sql the declaration, with its collation
 * @param holds the kinds of value that are generated for it
 * @param collated whether it takes different strings as equal
 * @param restore a template that gives the expression {0} this type, or null if none can
 * @param edges its boundary values, beyond those that suit every type of its kind
 * @param unsigned whether it refuses negative numbers
 * @param notNull whether it has no NULL
 */
public record ColumnType(
    String name,
    String sql,
    Kind kind,
    List<Kind> holds,
    boolean collated,
    @Nullable String restore,
    List<Value> edges,
    boolean unsigned,
    boolean notNull,
    double weight) {}
