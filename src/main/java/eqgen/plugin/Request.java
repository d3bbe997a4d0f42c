package eqgen.plugin;

import java.util.List;

/**
 * What a source is asked. Its answer must depend on nothing else, or a seed will not repeat.
 *
 * @param seed from 0 to 2^31 - 1, so that any language and tool can take it
 * @param limit how many are wanted; further ones are ignored, and fewer will do
 */
public record Request(String dialect, int seed, int limit, List<Exposed> tables) {}
