package eqgen.dialect;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;

/**
 * How a part of a query may be replaced by an equal part: the sections {@code rewrites} and {@code
 * identities}, which docs/rewrites.md explains.
 *
 * @param share how many of a default run's rounds rewrite their queries
 * @param storing the weight of each rewrite that stores rows, where one that only respells has 1
 * @param create makes the table {t} with the columns {D}; empty if no part is to be stored
 * @param copy makes {t} from the query {q}, with all of its types; empty if the engine would lose
 *     some
 * @param mirrors for a kind of join, the one that means the same once its sides are swapped
 */
public record RewriteRules(
    double share,
    double storing,
    String drop,
    String create,
    String copy,
    Map<String, String> mirrors,
    List<Identity> identities) {
  public boolean isPresent() {
    return !create.isEmpty() || !mirrors.isEmpty() || !identities.isEmpty();
  }

  public RewriteRules withIdentities(List<Identity> some) {
    return new RewriteRules(share, storing, drop, create, copy, mirrors, some);
  }

  static RewriteRules read(YamlNode root) {
    YamlNode section =
        root.get("rewrites").only("share", "storing", "drop", "create", "copy", "mirrors");
    return new RewriteRules(
        section.get("share").isPresent() ? section.get("share").number(0, 1) : 0,
        section.get("storing").isPresent() ? section.get("storing").number(0, 1_000_000) : 1,
        section.get("drop").text("DROP TABLE IF EXISTS {t}"),
        section.get("create").text(""),
        section.get("copy").text(""),
        Map.copyOf(Maps.transformValues(section.get("mirrors").entries(), YamlNode::text)),
        DialectReader.each(root.get("identities"), Identity::read).stream()
            .flatMap(List::stream)
            .toList());
  }
}
