package eqgen.core;

import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * How the engine computes a column from the numbers 0 to {@code rows} - 1, so that a million rows
 * are one short statement. The number of a row becomes a number n by the {@code shape}, and n
 * becomes a value by the {@code mapping}.
 *
 * @param period the length of a run or a cycle
 * @param nullBlock every second block of this many rows is NULL; 0 for none
 */
public record Recipe(int rows, Shape shape, int period, int nullBlock, Mapping mapping) {
  private static final long MULTIPLIER = 1009;
  private static final long MODULUS = 100_003;

  /** The plainest first. */
  public enum Shape {
    SORTED,
    CYCLE,
    RUNS,
    DESCENDING,
    NEARLY_SORTED,
    /** One value in most rows. */
    SKEWED,
    SCATTERED
  }

  /** From a number to a value. */
  public sealed interface Mapping {}

  /** The number itself, or for {@code quarters} a fourth of it. */
  public record Numbers(boolean quarters) implements Mapping {}

  /** The number after a prefix, which is this many x's. */
  public record Texts(int prefix) implements Mapping {}

  /** One of a few values, in turn. */
  public record Choices(List<Value> values) implements Mapping {}

  /** An expression of the dialect over {0}. */
  public record Computed(String template) implements Mapping {}

  /**
   * The number n, as SQL over the row's number {@code i}. It uses no division, on whose result
   * engines differ.
   */
  public String number() {
    return switch (shape) {
      case SORTED -> "i";
      case CYCLE -> "(i % " + period + ")";
      case RUNS -> "(i - i % " + period + ")";
      case DESCENDING -> "(" + rows + " - i)";
      case NEARLY_SORTED -> "(i + i % 7 * 3)";
      case SKEWED -> "CASE WHEN i % " + period + " = 0 THEN i ELSE 0 END";
      case SCATTERED -> "(i % " + MODULUS + " * " + MULTIPLIER + " % " + MODULUS + ")";
    };
  }

  private long number(long row) {
    return switch (shape) {
      case SORTED -> row;
      case CYCLE -> row % period;
      case RUNS -> row - row % period;
      case DESCENDING -> rows - row;
      case NEARLY_SORTED -> row + row % 7 * 3;
      case SKEWED -> row % period == 0 ? row : 0;
      case SCATTERED -> row % MODULUS * MULTIPLIER % MODULUS;
    };
  }

  /** What the engine computes for this row. */
  public Value value(Kind kind, long row) {
    long number = number(row);
    if (nullBlock > 0 && row % (2L * nullBlock) >= nullBlock) {
      return Value.NULL;
    } else if (mapping instanceof Numbers numbers) {
      return !numbers.quarters()
          ? Value.of(number)
          : kind == Kind.FLOAT
              ? new Value.Real(number * 0.25)
              : new Value.Decimal(BigDecimal.valueOf(number * 25, 2));
    } else if (mapping instanceof Texts texts) {
      return new Value.Text("x".repeat(texts.prefix()) + number);
    } else if (mapping instanceof Choices choices) {
      return choices.values().get((int) (number % choices.values().size()));
    }
    return new Value.Other(((Computed) mapping).template().replace("{0}", Long.toString(number)));
  }

  /** What holds for all of its values. */
  public Set<Fact> facts(ColumnType type) {
    Set<Fact> facts =
        mapping instanceof Choices choices
            ? Fact.of(type, choices.values())
            : EnumSet.of(Fact.NOT_NULL, Fact.EXACT, Fact.PRINTABLE);
    facts.removeAll(Set.of(Fact.UNIQUE, Fact.CONSTANT));
    if ((shape == Shape.SORTED || shape == Shape.DESCENDING)
        && (mapping instanceof Texts || mapping.equals(new Numbers(false)))) {
      facts.add(Fact.UNIQUE);
    }
    if (nullBlock > 0) {
      facts.remove(Fact.NOT_NULL);
    }
    return facts;
  }

  public Recipe withRows(int count) {
    return new Recipe(count, shape, period, nullBlock, mapping);
  }
}
