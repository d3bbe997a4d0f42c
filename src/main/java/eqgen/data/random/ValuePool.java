package eqgen.data.random;

import eqgen.core.ColumnType;
import eqgen.core.Dice;
import eqgen.core.Kind;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.dialect.Literals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The values of one round. It keeps few of each kind, shared by all columns and tables, so that
 * joins match and groups have several rows.
 */
public final class ValuePool {
  private static final List<Integer> INTEGERS =
      List.of(0, 0, 1, 1, 2, 3, 4, 5, 7, 10, 20, 100, -1, -2, -5);
  private static final List<String> FRACTIONS =
      List.of("0.5", "1.5", "-0.5", "2.25", "0.1", "-1.75", "99.99");
  private static final List<String> WORDS =
      List.of("a", "b", "c", "ab", "abc", "x", "z", "m", "", "fir");
  private static final List<String> AWKWARD =
      List.of(
          " ",
          " a",
          "it's",
          "\"",
          "%",
          "_",
          "a%",
          "a_c",
          "\\",
          "é",
          "É",
          "ß",
          "Ā",
          "ㅿa",
          "日本",
          "😀",
          "seventyé",
          "a long string that is not inlined",
          "a long string that is not inline",
          "a\nb",
          "a\0b",
          "1e2",
          "0x1",
          " 1",
          "1.0",
          "-",
          "1a",
          "true",
          "null",
          "[1]",
          "{\"a\":1}",
          "2020-02-29",
          "x".repeat(500));
  private static final List<String> BLOBS =
      List.of("", "61", "6162", "4142", "31", "3132", "00", "FF", "6100");

  private final Dice dice;
  private final Literals literals;
  private final double edgeChance;
  private final List<Integer> integers = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();

  ValuePool(Literals literals, List<ColumnType> types, Dice dice) {
    this.dice = dice;
    this.literals = literals;
    edgeChance = dice.chance(0.3) ? 0.2 : 0;
    for (int i = dice.between(2, 6); i > 0; i--) {
      integers.add(dice.pick(INTEGERS));
    }
    boolean mixed =
        Sequences.any(types, type -> type.holds().contains(Kind.TEXT))
            && Sequences.any(types, type -> type.holds().contains(Kind.INT));
    if (dice.chance(mixed ? 0.3 : 0.1)) {
      // A conversion between text and numbers shows only if the same number is there in both forms.
      integers.forEach(number -> texts.add(number.toString()));
      texts.add(
          dice.pick(List.of("0n", "n.0", " n", "n ", "a"))
              .replace("n", Integer.toString(Math.abs(dice.pick(integers)))));
    } else if (dice.chance(Sequences.any(types, ColumnType::collated) ? 0.45 : 0.1)) {
      // Likewise a collation, only if strings tie under it or change places.
      String word = dice.pick(List.of("a", "ab", "m"));
      texts.addAll(
          List.of(
              word,
              word.toUpperCase(Locale.ROOT),
              word + " ",
              dice.pick(List.of("B", "N", "b", "Ab"))));
    } else {
      addWords();
    }
  }

  private void addWords() {
    for (int i = dice.between(2, 4); i > 0; i--) {
      String word = dice.pick(WORDS);
      texts.add(word);
      if (dice.chance(0.5)) {
        texts.add(dice.chance(0.6) ? word.toUpperCase(Locale.ROOT) : word + " ");
      }
      if (dice.chance(0.4)) {
        texts.add(dice.pick(AWKWARD.stream().filter(literals::canStore).toList()));
      }
      if (dice.chance(0.3)) {
        texts.add(dice.pick(integers).toString());
      }
    }
  }

  /** The characters beyond letters and digits that its strings may hold. */
  public static List<Integer> rareCharacters() {
    return String.join("", AWKWARD)
        .codePoints()
        .filter(code -> code > 127 || !Character.isLetterOrDigit(code))
        .distinct()
        .sorted()
        .boxed()
        .toList();
  }

  /** A value of the type; {@code spread} above 0 mixes in that many more different ones. */
  Value draw(ColumnType type, int spread) {
    if (!type.edges().isEmpty() && dice.chance(edgeChance)) {
      return dice.pick(type.edges());
    }
    int number = dice.pick(integers) + (spread > 0 ? dice.below(spread) : 0);
    Kind kind = dice.pick(type.holds());
    return switch (kind) {
      case BOOL -> new Value.Bool(dice.chance(0.5));
      case INT -> Value.of(type.unsigned() ? Math.abs(number) % 128 : narrowed(type, number));
      case DECIMAL -> new Value.Decimal(fractionOr(number));
      case FLOAT -> new Value.Real(fractionOr(number).doubleValue());
      case TEXT ->
          new Value.Text(
              type.fit(dice.pick(texts) + (spread > 0 && dice.chance(0.7) ? number : "")));
      case BLOB -> new Value.Bytes(dice.pick(BLOBS));
      default -> dice.pick(literals.samples().getOrDefault(kind, List.of(Value.NULL)));
    };
  }

  /** An integer type's largest edge is the most that it holds. */
  private static long narrowed(ColumnType type, int number) {
    BigInteger most =
        type.edges().stream()
            .flatMap(
                edge -> edge instanceof Value.Int whole ? Stream.of(whole.value()) : Stream.empty())
            .max(Comparator.naturalOrder())
            .orElse(BigInteger.valueOf(Integer.MAX_VALUE));
    return BigInteger.valueOf(number).remainder(most.add(BigInteger.ONE)).longValue();
  }

  private BigDecimal fractionOr(int whole) {
    return (dice.chance(0.5) ? new BigDecimal(dice.pick(FRACTIONS)) : BigDecimal.valueOf(whole))
        .setScale(2, RoundingMode.UNNECESSARY);
  }
}
