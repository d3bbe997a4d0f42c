package eqgen.input.check;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import eqgen.core.Sequences;
import eqgen.core.Value;
import eqgen.data.ColumnDomain;
import eqgen.data.schema.DeclaredColumn;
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
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives a query's parameters their values: bound, or as typed literals, as the dialect says. */
public final class ParameterBinder {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final Session session;

  private final Literals literals;
  private final SchemaRules.Querying rules;
  private final SchemaRules schemaRules;
  private final boolean binds;
  private final Map<String, Text> cut = new HashMap<>();
  private final Map<String, String> types = new HashMap<>();

  /** A plain value for each parameter, with which a query is compiled. */
  private final Map<String, Argument> samples = new HashMap<>();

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

    /** With what the function gives for each parameter's name, from left to right. */
    String filled(UnaryOperator<String> value) {
      StringBuilder sql = new StringBuilder(pieces.get(0));
      for (int i = 0; i < parameters.size(); i++) {
        sql.append(value.apply(parameters.get(i))).append(pieces.get(i + 1));
      }
      return sql.toString();
    }
  }

  public ParameterBinder(Session session, Dialect dialect, List<DeclaredColumn> parameters) {
    this.session = session;

    this.literals = dialect.literals();
    this.rules = dialect.schema().query();
    this.schemaRules = dialect.schema();
    this.binds = rules.parameter().equals("?");
    for (DeclaredColumn parameter : parameters) {
      Value plain =
          parameter.kind() == null
              ? Value.NULL
              : new ColumnDomain(parameter, schemaRules).plain().get(0);
      types.put(parameter.name(), parameter.type());
      samples.put(parameter.name(), new Argument(List.of(plain), false));
    }
  }

  /** For the same parameters on another engine, which may not know the names of their types. */
  public ParameterBinder on(Session other, Dialect dialect) {
    ParameterBinder binder = new ParameterBinder(other, dialect, List.of());
    binder.samples.putAll(samples);
    return binder;
  }

  /** The type that the engine gives each parameter of the statement; none if it cannot tell. */
  public static Map<String, String> typesOf(
      List<Token> statement, Session session, SchemaRules rules) {
    List<String> names = List.copyOf(StatementTokens.parameters(statement));
    String numbered = Text.of(statement).filled(name -> "$" + (names.indexOf(name) + 1)).strip();
    Outcome outcome = Outcome.Rows.NONE;
    for (String sql : names.isEmpty() ? List.<String>of() : rules.query().parameterTypes()) {
      outcome =
          outcome instanceof Outcome.Rows
              ? session.run(sql.replace("{0}", numbered), TIMEOUT)
              : outcome;
    }
    return outcome instanceof Outcome.Rows types && types.rows().size() == names.size()
        ? Maps.toMap(names, name -> Value.bare(types.rows().get(names.indexOf(name)).get(0)))
        : Map.of();
  }

  public Outcome run(String query, Map<String, Argument> arguments, Duration timeout) {
    return run("{0}", query, arguments, timeout);
  }

  /** Has the engine check the query without running it, and gives its error. */
  Optional<String> errorOf(String query) {
    return errorOf(query, samples);
  }

  private Optional<String> errorOf(String query, Map<String, Argument> arguments) {
    return run(rules.compile(), query, arguments, TIMEOUT) instanceof Outcome.Failure failure
            && !failure.is(ErrorClass.TIMEOUT)
            && !failure.is(ErrorClass.TOO_MANY_ROWS)
        ? Optional.of(failure.firstLine())
        : Optional.empty();
  }

  /** A value that we made up may be all that the engine objects to, so NULL is tried too. */
  void requireCompiles(List<Token> tokens) {
    String sql = Token.join(tokens);
    Map<String, Argument> nulls =
        Maps.transformValues(samples, any -> new Argument(List.of(Value.NULL), false));
    Optional<String> error = errorOf(sql);
    if (error.isPresent() && (samples.isEmpty() || errorOf(sql, nulls).isPresent())) {
      throw ErrorLine.complaint(tokens, error.get(), this::errorOf);
    }
  }

  List<String> columns(String query) {
    return session.columns(sql(query, samples, new ArrayList<>()));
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
    return cut.computeIfAbsent(
            text,
            sql ->
                Text.of(BindParameters.marked(StatementTokens.named(Lexer.code(sql), schemaRules))))
        .filled(name -> values(name, requireNonNull(arguments.get(name)).values(), bound));
  }

  private String values(String name, List<Value> values, @Nullable List<Value> bound) {
    Function<Value, String> sql = value -> binds && bound != null ? "?" : literal(name, value);
    if (bound != null) {
      bound.addAll(values);
    }
    return values.isEmpty()
        ? rules.emptyList().replace("{0}", sql.apply(Value.NULL))
        : String.join(", ", Sequences.map(values, sql));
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
