package eqgen.input;

import eqgen.sql.Command;
import eqgen.sql.Parser;
import eqgen.sql.Token;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a statement of a user's schema does. A form that is not listed here is OTHER. */
public enum StatementKind {
  TYPE,
  TABLE,
  VIEW,
  SEQUENCE,
  UNIQUE_INDEX,
  /** CREATE SCHEMA, CREATE DATABASE or USE. */
  NAMESPACE,
  ALTER_TABLE,
  INSERT,
  OTHER;

  public static StatementKind of(Command command) {
    return switch (command.verb() + " " + command.object()) {
      case "create type", "create domain", "create collation" ->
          TYPE.ifOnly(command, "or", "replace");
      case "create table" ->
          TABLE.ifOnly(
              command,
              "or",
              "replace",
              "global",
              "local",
              "temp",
              "temporary",
              "unlogged",
              "virtual");
      case "create view" ->
          VIEW.ifOnly(command, "or", "replace", "temp", "temporary", "materialized");
      case "create sequence" -> SEQUENCE.ifOnly(command);
      case "create index" ->
          command.modifiers().contains("unique")
                  && (!command.name().isEmpty() || command.modifiers().contains("concurrently"))
              ? UNIQUE_INDEX.ifOnly(command, "unique", "concurrently", "btree", "hash", "art")
              : OTHER;
      case "create schema", "create database", "use " -> NAMESPACE.ifOnly(command);
      case "alter table" -> ALTER_TABLE.ifOnly(command);
      case "insert " ->
          INSERT.ifOnly(command, "or", "replace", "ignore", "abort", "fail", "rollback");
      default -> OTHER;
    };
  }

  /** This kind, if the statement has no modifier but these and is more than its keywords. */
  private StatementKind ifOnly(Command command, String... modifiers) {
    boolean empty =
        command.name().isEmpty() && command.table().isEmpty() && command.elements().isEmpty();
    return !empty && Set.of(modifiers).containsAll(command.modifiers()) ? this : OTHER;
  }

  /** The namespaces that the statements create or use, or create something in. */
  public static Set<String> namespaces(List<List<Token>> statements) {
    Set<String> names = new HashSet<>();
    for (List<Token> tokens : statements) {
      Command command = Parser.head(tokens);
      List<Token> name = command.name();
      StatementKind kind = of(command);
      if (kind == NAMESPACE && !name.isEmpty()) {
        names.add(name.get(0).word());
      } else if (name.size() > 1 && EnumSet.of(TYPE, TABLE, VIEW, SEQUENCE).contains(kind)) {
        names.add(name.get(name.size() - 2).word());
      }
    }
    return names;
  }
}
