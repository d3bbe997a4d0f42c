package eqgen.dialect;

import eqgen.core.Passwords;
import eqgen.core.Redaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Where a server is, and who logs in. It prints without its password.
 *
 * @param credentials the properties "user" and "password", where they are not in the URL
 */
public record Address(String url, Map<String, String> credentials) {
  public Address {
    Redaction.hideThoseIn(url);
    Redaction.hide(credentials.getOrDefault("password", ""));
  }

  boolean sets(String property) {
    return Pattern.compile("(?i)[?&;]" + Pattern.quote(property) + "=").matcher(url).find();
  }

  /** A driver's message without any password, even one that is an ordinary word. */
  public String censor(String message) {
    String text = message.replace(url, toString());
    List<String> secrets = new ArrayList<>(List.of(credentials.getOrDefault("password", "")));
    Passwords.in(url).forEach(found -> secrets.add(found.value()));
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
    return Passwords.removed(url);
  }

  /** The same server, for a login of this name in the database of this name. */
  public Address asLogin(String name, String password, Map<String, String> properties) {
    String other =
        Passwords.removed(url)
            .replaceAll("(?i)(?<=[?&;])user(name)?=[^&;]*[&;]?", "")
            .replaceFirst("[?&;]$", "")
            .replaceFirst("//(?:[^/?@]*@)?([^/?]*)(/[^?;]*)?", "//$1/" + name);
    Map<String, String> all = new HashMap<>(properties);
    all.put("user", name);
    all.put("password", password);
    return new Address(other, all);
  }
}
