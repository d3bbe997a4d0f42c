package eqgen.plugin;

import java.util.List;

/** Queries from outside, for {@code --generator NAME}. Several threads may call it at once. */
public interface QuerySource {
  String name();

  /** Queries over the request's tables. One that has no single answer does no harm. */
  List<String> queries(Request request);
}
