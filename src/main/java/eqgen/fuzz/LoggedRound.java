package eqgen.fuzz;

import eqgen.core.BadInputException;
import eqgen.data.random.TableGenerator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The line of a round log from which its history or its big table is made again. The log's own
 * statements are never run, since a log may come from anywhere, and they write.
 */
public record LoggedRound(
    long seed,
    long round,
    TableGenerator.Shape shape,
    boolean bigTables,
    List<String> oracles,
    List<String> builders,
    String predicates,
    FuzzOptions.Budget budget) {
  private static final String LABEL = "made from: ";
  private static final int HEADING_LINES = 10;

  static LoggedRound of(FuzzOptions.Generation options, long round) {
    return new LoggedRound(
        options.seed(),
        round,
        options.shape(),
        options.bigTables(),
        options.oracles(),
        options.builders(),
        options.outside().predicates(),
        options.budget());
  }

  String print() {
    return LABEL + JsonMapper.shared().writeValueAsString(this);
  }

  /**
   * Empty for a file that has no such line, or that cannot be read, as its reader will then say.
   */
  public static Optional<LoggedRound> in(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      return lines
          .limit(HEADING_LINES)
          .map(String::strip)
          .filter(line -> line.startsWith("-- " + LABEL + "{"))
          .findFirst()
          .map(
              line ->
                  JsonMapper.shared()
                      .readValue(line.substring(line.indexOf('{')), LoggedRound.class))
          .map(LoggedRound::whole);
    } catch (JacksonException | IllegalArgumentException e) {
      throw new BadInputException(file + ": its \"-- made from:\" line is damaged");
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private LoggedRound whole() {
    if (Stream.of(shape, oracles, builders, predicates, budget).anyMatch(Objects::isNull)
        || Objects.isNull(shape.catalog())) {
      throw new IllegalArgumentException();
    }
    return this;
  }
}
