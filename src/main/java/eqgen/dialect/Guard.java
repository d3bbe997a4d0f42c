package eqgen.dialect;

import java.io.Serializable;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What keeps a user's SQL within its own database.
 *
 * @param confine statements after which a session can reach no file and load no extension
 * @param readOnly statements after which it refuses to write, until those of {@code writable}
 * @param forbidden what is never sent: patterns over a statement's tokens, in lower case with a
 *     space around each and every string as ''
 */
public record Guard(
    List<String> confine, List<String> readOnly, List<String> writable, List<Pattern> forbidden)
    implements Serializable {}
