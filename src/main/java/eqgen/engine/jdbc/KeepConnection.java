package eqgen.engine.jdbc;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/**
 * The pool takes some ordinary errors, such as an unsupported feature, for a broken connection. A
 * session asks the connection itself.
 */
final class KeepConnection implements SQLExceptionOverride {
  @java.lang.Override
  public SQLExceptionOverride.Override adjudicate(SQLException failure) {
    return SQLExceptionOverride.Override.DO_NOT_EVICT;
  }
}
