package eqgen.dialect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a server is, and who logs in. It prints without its password.
 *
 * @param credentials the properties "user" and "password", where they are not in the URL
 */
public record Address(String url, Map<String, String> credentials) {
  private static final Pattern SECRET =
      Pattern.compile(
          "(?i)(?<=[?&;,(])[\\w.]*(?:password\\d?|pwd|secret|token)=(?<inParameter>[^&;]*)[&;]?"
              + "|(?<=//)[^/:@?]*(?<colon>:)(?<beforeHost>(?!\\d*(?:[/?]|$))[^?]*)@");

  boolean sets(String property) {
    return Pattern.compile("(?i)[?&;]" + Pattern.quote(property) + "=").matcher(url).find();
  }

  /** A driver's message, which may quote the URL or a part of it, without any password. */
  public String censor(String message) {
    String text = message.replace(url, toString());
    List<String> secrets = new ArrayList<>(List.of(credentials.getOrDefault("password", "")));
    for (Matcher match = SECRET.matcher(url); match.find(); ) {
      secrets.add(match.group(match.group("colon") == null ? "inParameter" : "beforeHost"));
    }
    for (String secret : secrets) {
      text =
          secret.isEmpty()
              ? text
              : text.replaceAll("(?<!\\w)" + Pattern.quote(secret) + "(?!\\w)", "***");
    }
    return text;
  }

  @Override
  public String toString() {
    return withoutPasswords(url);
  }

  /** For a URL, or a command that holds one. */
  public static String withoutPasswords(String url) {
    Matcher match = SECRET.matcher(url);
    return match
        .replaceAll(
            found ->
                match.group("colon") == null
                    ? ""
                    : Matcher.quoteReplacement(
                        url.substring(match.start(), match.start("colon")) + "@"))
        .replaceFirst("[?&;]$", "");
  }

  /** The same server, for a login of this name in the database of this name. */
  public Address asLogin(String name, String password, Map<String, String> properties) {
    String other =
        withoutPasswords(url)
            .replaceAll("(?i)(?<=[?&;])user(name)?=[^&;]*[&;]?", "")
            .replaceFirst("[?&;]$", "")
            .replaceFirst("//(?:[^/?@]*@)?([^/?]*)(/[^?;]*)?", "//$1/" + name);
    Map<String, String> all = new HashMap<>(properties);
    all.put("user", name);
    all.put("password", password);
    return new Address(other, all);
  }
}
