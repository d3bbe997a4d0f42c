package eqgen.engine.pipe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import eqgen.core.TextFiles;
import eqgen.core.Value;
import eqgen.dialect.Connector;
import eqgen.engine.EngineUnusableException;
import eqgen.engine.Outcome;
import eqgen.engine.RowCollector;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The external-engine protocol of sqllogictest-rs, with typed values as well as strings.
 * EXTENDING.md describes it.
 */
final class Bridge extends Protocol {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** Numbers of five digits are rare in answers, and print alike as any type. */
  private static final int FIRST_NUMBER = 12_345;

  private @Nullable JsonParser replies;
  private int questions;

  Bridge(EngineProcess process, Connector connector) {
    super(process, connector);
  }

  /**
   * The protocol does not number its replies, so one too many would give each later statement the
   * answer of an earlier one. Asking for a new number shows that.
   */
  @Override
  void requireInStep() throws IOException {
    String number = Integer.toString(FIRST_NUMBER + questions++ % FIRST_NUMBER);
    Outcome answer = exchange("SELECT " + number);
    boolean inStep =
        answer instanceof Outcome.Rows rows
            ? rows.rows().size() == 1
                && rows.rows().get(0).stream().anyMatch(cell -> cell.show().contains(number))
            // The engine may need a FROM, or be in a transaction that has failed. It then refuses
            // it each time.
            : exchange("SELECT " + number) instanceof Outcome.Failure;
    if (!inStep) {
      throw new EngineUnusableException(
          "the bridge must print exactly one reply for each statement, but its replies are out of"
              + " step");
    }
  }

  @Override
  Outcome exchange(String sql) throws IOException {
    process.send(JSON.writeValueAsString(Map.of("sql", sql)) + "\n");
    JsonNode reply = nextReply();
    // What it wrote for this statement must not be taken for the last words of a later one.
    String complaints = process.complaints();
    if (reply.has("err")) {
      String message =
          reply.get("err").isString() ? reply.get("err").asString() : reply.get("err").toString();
      return failure((message + "\n" + complaints).strip());
    } else if (!reply.path("result").isArray()
        || !reply.get("result").valueStream().allMatch(JsonNode::isArray)) {
      throw outOfProtocol(reply.toString());
    }
    RowCollector rows = new RowCollector(connector.maxRows(), bucket);
    reply.get("result").forEach(row -> rows.add(row.valueStream().map(Bridge::value).toList()));
    return rows.outcome();
  }

  private JsonNode nextReply() throws IOException {
    try {
      if (replies == null) {
        replies = JSON.createParser(new InputStreamReader(process.output(), UTF_8));
      }
      if (replies.nextToken() == null) {
        throw new EOFException();
      }
      return JSON.readTree(replies);
    } catch (UnexpectedEndOfInputException | JacksonIOException e) {
      throw new IOException(e);
    } catch (JacksonException e) {
      if (String.valueOf(e.getMessage()).contains("end-of-input")) {
        throw new IOException(e);
      }
      throw outOfProtocol(TextFiles.reason(e));
    }
  }

  private static EngineUnusableException outOfProtocol(String what) {
    return new EngineUnusableException(
        "the bridge must print {\"result\": [[...]]} or {\"err\": \"...\"} and nothing else, but: "
            + Ascii.truncate(what, 200, "..."));
  }

  private static Value value(JsonNode cell) {
    if (cell.isNull()) {
      return Value.NULL;
    } else if (cell.isString()) {
      return new Value.Text(cell.asString());
    } else if (cell.isBoolean()) {
      return new Value.Bool(cell.asBoolean());
    } else if (cell.isIntegralNumber()) {
      return new Value.Int(cell.bigIntegerValue());
    } else if (cell.isNumber()) {
      return new Value.Real(cell.doubleValue());
    }
    try {
      return switch (cell.size() == 1 ? String.join("", cell.propertyNames()) : "") {
        case "real" -> new Value.Real(Double.parseDouble(cell.get("real").asString()));
        case "decimal" -> new Value.Decimal(new BigDecimal(cell.get("decimal").asString()));
        case "blob" -> new Value.Bytes(cell.get("blob").asString().toUpperCase(Locale.ROOT));
        default -> new Value.Other(cell.toString());
      };
    } catch (NumberFormatException | JacksonException notOneOfOurs) {
      return new Value.Other(cell.toString());
    }
  }

  @Override
  boolean reset() throws IOException {
    return !connector.fresh().reset().isEmpty()
        && exchange(connector.fresh().reset()) instanceof Outcome.Rows;
  }
}
