import eqgen.dialect.Confinement;
import eqgen.sql.Lexer;
import eqgen.sql.Parser;
import eqgen.sql.Printer;
import eqgen.sql.Query;
import eqgen.sql.Script;
import eqgen.sql.Token;
import eqgen.sql.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How much of some SQL the parser does not know. It takes the queries of all the files as one set.
 *
 * <pre>java -cp target/eqgen.jar scripts/OpaqueShare.java FILE...</pre>
 */
final class OpaqueShare {
  public static void main(String[] files) throws Exception {
    int queries = 0;
    int tokens = 0;
    int opaque = 0;
    for (String file : files) {
      for (List<Token> statement :
          Script.statements(Files.readString(Path.of(file)), Lexer.Rules.STANDARD)) {
        if (Confinement.onlyReads(statement)) {
          Query query = Parser.query(statement);
          queries++;
          tokens += Lexer.code(Printer.print(query)).size();
          for (String part : Trees.opaqueParts(query)) {
            opaque += Lexer.code(part).size();
            System.err.println(file + ": " + part);
          }
        }
      }
    }
    System.out.printf(
        "%d queries, %d tokens, %d opaque (%.2f%%)%n",
        queries, tokens, opaque, 100.0 * opaque / tokens);
  }
}
