package eqgen.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.sql.Lexer;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileGuardTest {
  private static Optional<String> refusal(FileGuard.Reach reach, String sql) {
    return Dialects.load("duckdb", null)
        .connector()
        .limitedTo(reach)
        .guard()
        .files()
        .refusal(Lexer.code(sql));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ATTACH '/data/real.db' AS r",
        "attach database '../real.db' as r",
        "ATTACH 'a' || '/../../b' AS r",
        "ATTACH \"/real.db\" AS r",
        "ATTACH 'file:real.db' AS r",
        "ATTACH '~/real.db'",
        "ATTACH \"'local'\" AS r",
        "VACUUM main INTO '/out.db'",
        "VACUUM INTO 'a' || char(47)",
        "COPY (SELECT 1 FROM 'in.csv') TO '/out.csv' (HEADER)",
        "COPY t TO $$/out.csv$$",
        "COPY t TO ('/o' || 'ut')",
        "EXPLAIN ANALYZE COPY t TO '/out.csv'",
        "PREPARE p AS COPY t TO '/out.csv'",
        "COPY t TO 'd/schema.sql'",
        "COPY t TO 'd' (PER_THREAD_OUTPUT, FILENAME_PATTERN '../x')",
        "EXPORT DATABASE '/out'",
        "SET GLOBAL temp_directory = '/'",
        "PRAGMA profiling_output = '/out.txt'",
        "PRAGMA temp_store_directory('/')",
        "INSTALL httpfs",
        "LOAD './evil.so'",
        "backup to out.db",
        "SELECT writefile('a', 'b')",
        "SELECT [writefile]('a', 'b')",
        "CREATE VIRTUAL TABLE z USING zipfile('a.zip')",
        "SELECT * FROM read_text('/etc/hostname')",
        "CALL CSVWRITE('a', 'SELECT 1')",
        "SCRIPT TO 'a'"
      })
  void whatCouldReachAnotherFileIsRefused(String sql) {
    assertThat(refusal(FileGuard.Reach.SCRATCH_FOLDER, sql)).isPresent();
    assertThat(refusal(FileGuard.Reach.ANY_FILE, sql)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ATTACH 't1__1.duckdb' AS m (ROW_GROUP_SIZE 2048)",
        "VACUUM INTO 'm1.db'",
        "EXPORT DATABASE 'm1' (FORMAT csv)",
        "IMPORT DATABASE 'm1'",
        "COPY (SELECT a FROM t WHERE a SIMILAR TO '/%') TO 'm.parquet' (FORMAT parquet)",
        "COPY x FROM 'm.csv' (NULLSTR 'no value')",
        "SELECT * FROM read_parquet(['m.parquet', 'm.parts/*/*.parquet'], union_by_name = true)",
        "SET temp_directory = 'spill'"
      })
  void aRelativePathIsAllowedOnlyWhereItStartsInTheScratchFolder(String sql) {
    assertThat(refusal(FileGuard.Reach.SCRATCH_FOLDER, sql)).isEmpty();
    assertThat(refusal(FileGuard.Reach.NO_FILE, sql)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ATTACH ':memory:' AS m",
        "VACUUM",
        "COPY FROM DATABASE a TO b",
        "SET search_path = a",
        "SELECT copy, zipfile FROM t",
        "CREATE TABLE edit (file_extension TEXT, home_directory TEXT)",
        "INSERT INTO t VALUES ('/etc/passwd')"
      })
  void whatTouchesNoFileIsAllowed(String sql) {
    assertThat(refusal(FileGuard.Reach.NO_FILE, sql)).isEmpty();
  }
}
