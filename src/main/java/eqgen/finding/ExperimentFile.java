package eqgen.finding;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.google.common.io.ByteStreams;
import eqgen.core.Recipe;
import eqgen.core.Sequences;
import eqgen.core.Table;
import eqgen.core.Value;
import eqgen.dialect.Dialect;
import eqgen.experiment.Experiment;
import eqgen.experiment.Side;
import eqgen.experiment.Step;
import eqgen.experiment.file.FindingFile;
import eqgen.experiment.file.Headers;
import eqgen.generate.object.Layer;
import eqgen.generate.object.ObjectLayout;
import eqgen.generate.rewrite.Rewrite;
import eqgen.oracle.Oracles;
import eqgen.sql.Expr;
import eqgen.sql.From;
import eqgen.sql.Lexer;
import eqgen.sql.Query;
import eqgen.sql.Token;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Stores an experiment in its finding, so that reading the file gives an equal experiment. The
 * script is for people and for the engine's shell, and cannot say which builder made an object or
 * which check a write has. So one comment after it holds the experiment's records as compressed
 * JSON.
 *
 * <p>The script always decides what a file means. The comment is used only if it gives that very
 * script, which it does not after the file has been edited by hand, or after a builder or one of
 * the records has changed.
 */
public final class ExperimentFile {
  private static final int MOST_BYTES = 64 << 20;

  /** An experiment, with each side's layout replaced by the layers that give it. */
  private record Stored(
      List<Table> tables,
      List<Layer> layers,
      Settings base,
      Settings equivalent,
      List<Step> steps,
      boolean sameObjects) {}

  private record Settings(
      List<String> setup, Dialect.@Nullable Switch switchedOff, List<String> modes) {
    static Settings of(Side side) {
      return new Settings(side.setup(), side.switchedOff(), side.modes());
    }

    Side on(Side side) {
      return new Side(setup, side.layout(), switchedOff, modes);
    }
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
  private interface Tagged {}

  private static final JsonMapper JSON = mapper();

  private ExperimentFile() {}

  /** A file can name no class but the records that are registered here. */
  private static JsonMapper mapper() {
    JsonMapper.Builder builder =
        JsonMapper.builder()
            .changeDefaultVisibility(
                visible ->
                    visible
                        .with(JsonAutoDetect.Visibility.NONE)
                        .withFieldVisibility(JsonAutoDetect.Visibility.ANY)
                        .withCreatorVisibility(JsonAutoDetect.Visibility.ANY))
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .registerSubtypes(Oracles.stepTypes());
    Stream.of(
            Step.class,
            Rewrite.class,
            Query.class,
            From.class,
            Expr.class,
            Value.class,
            Recipe.Mapping.class)
        .forEach(type -> builder.addMixIn(type, Tagged.class));
    return builder.build();
  }

  /** As {@link FindingFile#of}, for an experiment of the fuzzer. */
  public static FindingFile of(
      Map<String, List<String>> header, Experiment experiment, List<String> opening) {
    Stored stored =
        new Stored(
            experiment.data().asTables(),
            ObjectLayout.layers(experiment),
            Settings.of(experiment.base()),
            Settings.of(experiment.equivalent()),
            experiment.steps(),
            experiment.sameObjects());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(bytes)) {
      JSON.writeValue(out, stored);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return FindingFile.of(header, experiment, opening)
        .with(Headers.EXPERIMENT, Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }

  /** Empty if the file has no stored experiment that gives its script. */
  public static Optional<Experiment> read(FindingFile file, Dialect dialect) {
    try {
      Stored stored =
          JSON.readValue(
              ByteStreams.limit(
                  new InflaterInputStream(
                      new ByteArrayInputStream(
                          Base64.getDecoder().decode(file.get(Headers.EXPERIMENT)))),
                  MOST_BYTES),
              Stored.class);
      Experiment tables =
          ObjectLayout.withLayers(
              ObjectLayout.plain(dialect, stored.tables(), List.of()), stored.layers());
      Experiment experiment =
          new Experiment(
              tables.data(),
              stored.base().on(tables.base()),
              stored.equivalent().on(tables.equivalent()),
              stored.steps(),
              stored.sameObjects());
      return Optional.of(experiment).filter(read -> givesScript(read, file, dialect));
    } catch (RuntimeException damaged) {
      // Whatever is wrong with the comment, the script can still be read.
      return Optional.empty();
    }
  }

  /** The file may begin with any of the statements that open our sessions. */
  private static boolean givesScript(Experiment experiment, FindingFile file, Dialect dialect) {
    List<String> opening =
        Sequences.filter(
            dialect.connector().init(),
            sql -> file.base().setup().contains(Token.join(Lexer.code(sql))));
    FindingFile printed = FindingFile.of(Map.of(), experiment, opening).normalised();
    return printed.base().equals(file.base()) && printed.equivalent().equals(file.equivalent());
  }
}
