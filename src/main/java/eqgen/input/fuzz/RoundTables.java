package eqgen.input.fuzz;

import eqgen.core.Table;
import java.util.List;

/**
 * The tables of a round.
 *
 * @param definitions statements that make the user's own types, which the tables need
 */
public record RoundTables(List<String> definitions, List<Table> tables) {}
