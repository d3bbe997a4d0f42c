package eqgen.dialect;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a user's SQL within its own database. A pattern sees a statement's tokens, in lower
 * case with a space around each and every string as ''.
 *
 * @param confine statements after which a session can reach no file and load no extension
 * @param readOnly statements after which it refuses to write, until those of {@code writable}
 * @param forbidden what is never sent
 * @param ownNamespaces the names by which an embedded engine calls the database, such as main
 * @param plain the statements that an {@link AllowList} takes
 * @param notPlain what it refuses among those, unless the statement is a query
 * @param allowList null unless the SQL runs on a user's server under the user's own login
 */
public record Guard(
    List<String> confine,
    List<String> readOnly,
    List<String> writable,
    List<Pattern> forbidden,
    List<String> ownNamespaces,
    List<Pattern> plain,
    List<Pattern> notPlain,
    FileGuard files,
    @Nullable AllowList allowList)
    implements Serializable {

  static Guard read(YamlNode section) {
    Map<String, @Nullable Object> given = new HashMap<>();
    given.put(
        "files",
        YamlBinder.bind(
            section.get("files"), FileGuard.class, Map.of("reach", FileGuard.Reach.ANY_FILE)));
    given.put("allowList", null);
    return YamlBinder.bind(section, Guard.class, given, "files");
  }

  public Guard limitedTo(AllowList list) {
    return copy(files, list);
  }

  Guard limitedTo(FileGuard.Reach reach) {
    return copy(files.limitedTo(reach), allowList);
  }

  private Guard copy(FileGuard files, @Nullable AllowList allowList) {
    return new Guard(
        confine, readOnly, writable, forbidden, ownNamespaces, plain, notPlain, files, allowList);
  }
}
