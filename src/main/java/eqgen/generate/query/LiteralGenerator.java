package eqgen.generate.query;

import com.google.common.primitives.Longs;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.dialect.Literals;
import eqgen.dialect.Workload;
import eqgen.sql.Expr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** Constants aimed at the round's rows: their values, and the neighbours of those. */
public final class LiteralGenerator {
  private final Dialect dialect;
  private final FeatureWeights features;
  private final Dice dice;
  private final int favouriteRow;

  LiteralGenerator(Dialect dialect, FeatureWeights features, Dice dice) {
    this.dialect = dialect;
    this.features = features;
    this.dice = dice;
    this.favouriteRow = dice.below(Integer.MAX_VALUE);
  }

  /** Mostly from one and the same row, so that conditions joined by AND can hold together. */
  private Value oneOf(List<Value> values) {
    Value favourite = values.isEmpty() ? Value.NULL : values.get(favouriteRow % values.size());
    return values.isEmpty() || (!(favourite instanceof Value.Null) && dice.chance(0.7))
        ? favourite
        : dice.pick(values);
  }

  /** A literal of the kind, close to one of the values if any of them fits. */
  Expr near(Kind kind, List<Value> values) {
    Literals literals = dialect.literals();
    Value value = oneOf(values);
    if (kind == Kind.LIKE || kind == Kind.GLOB) {
      return literals.literal(Kind.TEXT, pattern(value, kind == Kind.LIKE ? "%_" : "*?"));
    }
    if (features.roll(Workload.Chance.NULL, dice)) {
      return literals.literal(kind, Value.NULL);
    }
    if (value instanceof Value.Null || (kind != Kind.ANY && !holds(kind, value))) {
      value = fresh(kind);
    } else if (dice.chance(0.17)) {
      value = neighbour(value);
    }
    return literals.literal(kind == Kind.ANY ? kindOf(value) : kind, value);
  }

  /** A literal that may equal one of the values once it is converted. */
  Expr converted(List<Value> values) {
    Value value = values.isEmpty() ? fresh(Kind.ANY) : oneOf(values);
    if (value instanceof Value.Text text) {
      Long number = Longs.tryParse(text.value().strip());
      value = number != null ? Value.of(number) : fresh(Kind.ANY);
    } else if (value instanceof Value.Int whole && dice.chance(0.4)) {
      value = new Value.Real(whole.value().doubleValue() + dice.pick(List.of(0.0, 0.0, 0.5, -0.5)));
    } else if (value instanceof Value.Int || value instanceof Value.Real) {
      value = new Value.Text(value.show());
    }
    return dialect.literals().literal(kindOf(value), value);
  }

  /** The values of a term are those of a column under it, which may be of another kind. */
  private boolean holds(Kind kind, Value value) {
    return kindOf(value) == kind
        || dialect.literals().samples().getOrDefault(kind, List.of()).contains(value)
        || (value instanceof Value.Other
            && Sequences.any(
                dialect.types(),
                type -> type.kind() == kind && !type.collated() && type.edges().contains(value)));
  }

  public static Kind kindOf(Value value) {
    if (value instanceof Value.Int) {
      return Kind.INT;
    } else if (value instanceof Value.Text) {
      return Kind.TEXT;
    } else if (value instanceof Value.Real) {
      return Kind.FLOAT;
    } else if (value instanceof Value.Decimal) {
      return Kind.DECIMAL;
    } else if (value instanceof Value.Bool) {
      return Kind.BOOL;
    }
    return value instanceof Value.Bytes ? Kind.BLOB : Kind.ANY;
  }

  private Value fresh(Kind kind) {
    return switch (kind) {
      case BOOL -> new Value.Bool(dice.chance(0.65));
      case INT -> Value.of(dice.pick(List.of(0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 10, -1)));
      case DECIMAL -> new Value.Decimal(BigDecimal.valueOf(dice.between(-4, 12) * 25L, 2));
      case FLOAT -> new Value.Real(dice.between(-2, 6) * 0.5);
      case TEXT ->
          new Value.Text(dice.pick(List.of("", "a", "A", "b", "ab", "m", "z", "1", "0", " ")));
      case BLOB -> new Value.Bytes(dice.pick(List.of("", "61", "31", "6162")));
      case ANY ->
          fresh(
              dice.pick(
                  List.of(
                      Kind.INT, Kind.INT, Kind.INT, Kind.TEXT, Kind.TEXT, Kind.FLOAT, Kind.BLOB)));
      default -> dice.pick(dialect.literals().samples().getOrDefault(kind, List.of(Value.NULL)));
    };
  }

  private Value neighbour(Value value) {
    int step = dice.chance(0.5) ? 1 : -1;
    if (value instanceof Value.Int whole) {
      BigInteger next = whole.value().add(BigInteger.valueOf(step));
      // Past 64 bits a literal is no longer an integer everywhere.
      return next.bitLength() < Long.SIZE ? new Value.Int(next) : value;
    } else if (value instanceof Value.Decimal decimal) {
      return new Value.Decimal(decimal.value().add(BigDecimal.valueOf(step, dice.between(0, 3))));
    } else if (value instanceof Value.Real real) {
      return new Value.Real(real.value() + step * 0.5);
    } else if (value instanceof Value.Text text) {
      String word = text.value();
      return new Value.Text(
          dice.pick(
              List.of(
                  word.toUpperCase(Locale.ROOT),
                  word.toLowerCase(Locale.ROOT),
                  word + " ",
                  word.strip(),
                  prefix(word),
                  word + "a")));
    }
    return value;
  }

  private Value pattern(Value value, String wildcards) {
    String word =
        value instanceof Value.Text text
            ? text.value()
            : value instanceof Value.Int ? value.show() : "a";
    String many = wildcards.substring(0, 1);
    String start = prefix(dice.chance(0.15) ? word.toUpperCase(Locale.ROOT) : word);
    return new Value.Text(
        dice.pick(
            List.of(
                start + many,
                start + many,
                word + many,
                many + start + many,
                many + word,
                word,
                many,
                wildcards.substring(1) + many,
                start + wildcards.substring(1))));
  }

  private String prefix(String word) {
    int length = Math.min(word.codePointCount(0, word.length()), dice.between(1, 2));
    return word.substring(0, word.offsetByCodePoints(0, length));
  }
}
