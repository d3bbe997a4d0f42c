package eqgen.core;

/** What a value is, as far as the query generator cares. */
public enum Kind {
  BOOL,
  INT,
  DECIMAL,
  FLOAT,
  TEXT,
  BLOB,
  DATE,
  TIME,
  TIMESTAMP,
  /** A timestamp with a time zone. */
  INSTANT,
  INTERVAL,
  UUID,
  /** An IP address or subnet. */
  NETWORK,
  ENUM,
  LIST,
  STRUCT,
  MAP,
  /** A list of structs, or a like value of two levels. */
  NESTED,
  RANGE,
  JSON,
  /** Not known before it is read: values that tie, such as 1 and 1.0, may differ. */
  ANY,
  /** Of a user's type that we do not know: carried along, but never compared or computed. */
  OPAQUE,
  /** In a signature only: one kind, chosen for each call. */
  SAME,
  /** In a signature only: a LIKE pattern made from the round's text. */
  LIKE,
  /** In a signature only: a GLOB pattern made from the round's text. */
  GLOB;

  public boolean isNumber() {
    return this == INT || this == DECIMAL || this == FLOAT;
  }
}
