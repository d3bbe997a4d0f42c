package eqgen.input.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.schema.DeclaredTable;
import eqgen.data.schema.StatementTokens;
import eqgen.dialect.Dialect;
import eqgen.dialect.ErrorClass;
import eqgen.dialect.Literals;
import eqgen.dialect.SchemaRules;
import eqgen.engine.Outcome;
import eqgen.engine.Session;
import eqgen.experiment.Argument;
import eqgen.sql.Lexer;
import eqgen.sql.Template;
import eqgen.sql.Token;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a query's parameters their values: bound, or as typed literals, as the dialect says. */
public final class ParameterBinder {
  private final Session session;

  private final Literals literals;
  private final SchemaRules.Querying rules;
  private final SchemaRules schemaRules;
  private final boolean binds;
  private final Map<String, Text> cut = new HashMap<>();
  private final Map<String, String> types = new HashMap<>();

  /** A query's text, cut at its parameters: there is one piece more than there are of those. */
  private record Text(List<String> pieces, List<String> parameters) {
    static Text of(List<Token> tokens) {
      List<String> pieces = new ArrayList<>();
      List<String> parameters = new ArrayList<>();
      StringBuilder piece = new StringBuilder();
      for (Token token : tokens) {
        piece.append(token.spaced() ? " " : "");
        Optional<String> name = token.parameterName();
        if (name.isPresent()) {
          pieces.add(piece.toString());
          parameters.add(name.get());
          piece.setLength(0);
        } else {
          piece.append(token.text());
        }
      }
      pieces.add(piece.toString());
      return new Text(pieces, parameters);
    }
  }

  public ParameterBinder(Session session, Dialect dialect, DeclaredTable parameters) {
    this.session = session;

    this.literals = dialect.literals();
    this.rules = dialect.schema().query();
    this.schemaRules = dialect.schema();
    this.binds = rules.parameter().equals("?");
    parameters.columns().forEach(column -> types.put(column.name(), column.type()));
  }

  /** The type that the engine gives each parameter of the statement; none if it cannot tell. */
  public static Map<String, String> typesOf(
      List<Token> statement, Session session, SchemaRules rules) {
    List<String> names = List.copyOf(BindParameters.names(statement));
    String numbered =
        Token.join(
            Sequences.map(
                statement,
                token ->
                    token
                        .parameterName()
                        .map(
                            name ->
                                new Token(
                                    token.type(),
                                    "$" + (names.indexOf(name) + 1),
                                    token.line(),
                                    token.spaced()))
                        .orElse(token)));
    Outcome outcome = Outcome.Rows.NONE;
    for (String sql : names.isEmpty() ? List.<String>of() : rules.query().parameterTypes()) {
      outcome =
          outcome instanceof Outcome.Rows
              ? session.run(sql.replace("{0}", numbered), Duration.ofSeconds(10))
              : outcome;
    }
    return outcome instanceof Outcome.Rows types && types.rows().size() == names.size()
        ? Maps.toMap(names, name -> Value.bare(types.rows().get(names.indexOf(name)).get(0)))
        : Map.of();
  }

  public Outcome run(String query, Map<String, Argument> arguments, Duration timeout) {
    return run("{0}", query, arguments, timeout);
  }

  /** Has the engine check the query without running it. */
  Optional<Outcome.Failure> compile(
      String query, Map<String, Argument> arguments, Duration timeout) {
    return run(rules.compile(), query, arguments, timeout) instanceof Outcome.Failure failure
            && !failure.is(ErrorClass.TIMEOUT)
            && !failure.is(ErrorClass.TOO_MANY_ROWS)
        ? Optional.of(failure)
        : Optional.empty();
  }

  List<String> columns(String query, Map<String, Argument> arguments) {
    return session.columns(sql(query, arguments, new ArrayList<>()));
  }

  private Outcome run(
      String template, String query, Map<String, Argument> arguments, Duration timeout) {
    List<Value> bound = new ArrayList<>();
    String sql = template.replace("{0}", sql(query, arguments, bound));
    return binds ? session.run(sql, bound, timeout) : session.run(sql, timeout);
  }

  /** The query with its values written into it, as a script must have them. */
  public String withLiterals(String query, Map<String, Argument> arguments) {
    return sql(query, arguments, null);
  }

  /** Adds to {@code bound} the value of each ? that it writes; with null, it writes none. */
  private String sql(String text, Map<String, Argument> arguments, @Nullable List<Value> bound) {
    Text query =
        cut.computeIfAbsent(
            text,
            sql ->
                Text.of(
                    BindParameters.marked(StatementTokens.named(Lexer.code(sql), schemaRules))));
    boolean marks = binds && bound != null;
    StringBuilder sql = new StringBuilder(query.pieces().get(0));
    for (int i = 0; i < query.parameters().size(); i++) {
      String name = query.parameters().get(i);
      List<Value> values = requireNonNull(arguments.get(name)).values();
      if (bound != null) {
        bound.addAll(values);
      }
      sql.append(
          values.isEmpty()
              ? rules.emptyList().replace("{0}", marks ? "?" : literal(name, Value.NULL))
              : values.stream()
                  .map(value -> marks ? "?" : literal(name, value))
                  .collect(joining(", ")));
      sql.append(query.pieces().get(i + 1));
    }
    return sql.toString();
  }

  private String literal(String name, Value value) {
    String type = types.getOrDefault(name, "");

    String literal = literals.sql(value);
    if (!binds && !type.isEmpty()) {
      return Template.fill(rules.parameter(), key -> key.equals("type") ? type : literal);
    }
    // A minus sign must not join what comes before it, and not every LIMIT takes parentheses.
    return literal.startsWith("-") ? "(" + literal + ")" : literal;
  }

  public SchemaRules.Querying rules() {
    return rules;
  }
}
