package eqgen.input.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import eqgen.core.BadInputException;
import eqgen.core.Seed;
import eqgen.core.TextFiles;
import eqgen.experiment.Statement;
import eqgen.generate.query.QuerySource;
import eqgen.generate.weights.Bias;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Script;
import eqgen.sql.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * Queries from a file: a round log, a script or a trace. Each round takes its own slice, wrapping
 * round. Only the place of every so many queries is kept, so the file may be of any size.
 */
public final class Corpus implements QuerySource {
  private static final int BLOCK = 128;

  private final Path file;
  private final OutsideSql outside;
  private final List<Long> blockOffsets = new ArrayList<>();
  private final LoggedTables.Reader recorded;
  private long size;
  private long refused;

  public Corpus(Path file, OutsideSql outside) {
    this.file = file;
    this.outside = outside;
    this.recorded = new LoggedTables.Reader(outside);
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(
          file + ": a corpus must be a plain file, since rounds read it at different places");
    }
    read(0, this::index);
    if (size == 0) {
      throw new BadInputException(file + ": holds no query that only reads");
    }
  }

  private void index(Lexer lexer) {
    Script script =
        new Script(
            lexer,
            new Script.Visitor() {
              @Override
              public void comment(String comment) {
                if (size + refused == 0) {
                  recorded.read(comment.strip());
                }
              }

              @Override
              public void statement(List<Token> tokens) {
                if (outside.admits(tokens)) {
                  Parser.requireShallow(tokens);
                  size++;
                } else {
                  refused++;
                }
              }
            });
    do {
      if (size == (long) BLOCK * blockOffsets.size()) {
        blockOffsets.add(lexer.offset());
      }
    } while (script.advance());
  }

  private void read(long offset, Consumer<Lexer> reading) {
    try (FileChannel channel = FileChannel.open(file)) {
      reading.accept(
          new Lexer(
              Channels.newReader(channel.position(offset), UTF_8),
              outside.dialect().literals().rules()));
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + TextFiles.reason(e));
    } catch (UncheckedIOException e) {
      throw new BadInputException(
          "cannot read " + file + ": " + TextFiles.reason(requireNonNull(e.getCause())));
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage());
    }
  }

  /** The queries from this one to the end of its block. */
  private List<List<Token>> restOfBlock(long first) {
    long wanted = Math.min(BLOCK, size - first / BLOCK * BLOCK);
    List<List<Token>> queries = new ArrayList<>();
    read(
        blockOffsets.get((int) (first / BLOCK)),
        lexer -> {
          Script script =
              new Script(
                  lexer,
                  tokens -> queries.addAll(outside.admits(tokens) ? List.of(tokens) : List.of()));
          while (queries.size() < wanted) {
            if (!script.advance()) {
              throw new BadInputException("it has changed since the run began");
            }
          }
        });
    return queries.subList((int) (first % BLOCK), queries.size());
  }

  /** The text that is sent for each of its first queries. */
  public List<String> first(int most) {
    return Streams.stream(from(0)).limit(Math.min(most, size)).map(Statement::text).toList();
  }

  /** The tables that a round log was run on; empty for any other file. */
  public Optional<RoundTables> data() {
    return recorded.data();
  }

  /** Likewise, the bias of its round. */
  public Optional<Bias> bias() {
    return data().map(tables -> recorded.bias());
  }

  public long size() {
    return size;
  }

  /** How many statements are never run: they write, are forbidden, or cannot be put on one line. */
  public long refused() {
    return refused;
  }

  /** A few of the round's queries; the next time that they come round, the next few. */
  public List<String> focus(long round, int limit, int count) {
    long slice = Math.min(limit, size);
    long skipped = round * slice / size * count;
    return LongStream.range(0, Math.min(count, slice))
        .map(i -> Math.floorMod(round * limit + (skipped + i) % slice, size))
        .mapToObj(index -> outside.query(restOfBlock(index).get(0)).text())
        .toList();
  }

  @Override
  public Iterator<Statement> queries(Setup setup, Seed seed, int limit) {
    return from(Math.floorMod(setup.round() * limit, size));
  }

  private Iterator<Statement> from(long first) {
    return new AbstractIterator<Statement>() {
      private long next = first;
      private Iterator<List<Token>> block = Collections.emptyIterator();

      @Override
      protected Statement computeNext() {
        if (!block.hasNext()) {
          block = restOfBlock(next).iterator();
        }
        next = (next + 1) % size;
        return outside.query(block.next());
      }
    };
  }
}
