/**
 * All that a plug-in may use. It depends on the JDK alone, and what is written against it keeps
 * working in later releases. EXTENDING.md has examples.
 */
package eqgen.plugin;
