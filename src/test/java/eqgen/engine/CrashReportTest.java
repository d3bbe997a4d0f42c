package eqgen.engine;

import static org.assertj.core.api.Assertions.assertThat;

import eqgen.dialect.ErrorClass;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashReportTest {
  private static final String USE_AFTER_FREE =
      """
      ==71==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000d%1$d at pc 0x55d1 bp 0x7ffc
      READ of size 1 at 0x602000000d%1$d thread T0
          #0 0x7f3a%1$d in __interceptor_memcpy ../sanitizer_common_interceptors.inc:827
          #1 0x55d1%1$d in copyRow3 /src/rows.c:%1$d
          #2 0x55d2%1$d in engine::Scan::Next(engine::Chunk&) /src/scan.cpp:9
          #3 0x55d3%1$d in step /src/vm.c:40
          #4 0x55d4%1$d in main /src/main.c:2

      freed by thread T0 here:
          #0 0x7f3b in __interceptor_free ../asan_malloc_linux.cpp:52
          #1 0x55d5 in dropRow /src/rows.c:7
      """;

  @Test
  void aSanitizersReportIsKeptWholeAndNamedByItsTopFrames() {
    Outcome.Failure failure = CrashReport.of(1, USE_AFTER_FREE.formatted(10));

    assertThat(failure.firstLine())
        .isEqualTo(
            "the process died: AddressSanitizer: heap-use-after-free; top frames: copyRow3 <"
                + " engine::Scan::Next < step")
        .isEqualTo(CrashReport.of(1, USE_AFTER_FREE.formatted(99)).firstLine());
    assertThat(failure.report()).contains(USE_AFTER_FREE.formatted(10).lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "134 | sqlite3: sqlite3.c:91: whereLoop: Assertion `n>0' failed. | assertion failed: n>0;"
            + " top frames: whereLoop",
        "101 | thread 'main' panicked at core/vdbe.rs:12:5: | panic; top frames: core/vdbe.rs:12",
        "1 | func.c:3:9: runtime error: signed integer overflow: 1 + 2147483647 | runtime error:"
            + " signed integer overflow",
        "139 | ~~ | SIGSEGV",
        "3 | no more | exit code 3 no more"
      })
  void otherEndings(int exitCode, String words, String summary) {
    assertThat(CrashReport.of(exitCode, words).firstLine())
        .isEqualTo("the process died: " + summary);
  }

  @Test
  void aKillFromOutsideIsNoCrash() {
    assertThat(CrashReport.of(137, "").errorClass()).isEqualTo(ErrorClass.LIMIT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          void duckdb::Op::Apply<int>(int*) /src/op.cpp:7:3 | duckdb::Op::Apply
          unsigned long duckdb::Scan<std::pair<int, long> >::Next(int) const (/bin/duckdb+0x1f) (BuildId: ab12) | duckdb::Scan::Next
          std::vector<int, std::allocator<int> >& db::Rows<int>(bool (*)(int)) a.cpp:1 | db::Rows
          duckdb::(anonymous namespace)::Fold[abi:cxx11](int) ../a.cpp:1 | duckdb::Fold
          bool db::Key::operator< <int>(db::Key const&) const a.h:1 | db::Key::operator<
          db::Run(int)::$_0::operator()() const /a.cpp:2 | db::Run::$_0::operator()
          db::Ptr<db::Node>::operator->() /a.h:2 | db::Ptr::operator->
          db::Value::~Value() /a.cpp:2 | db::Value::~Value
          sqlite3VdbeExec.part.0 /src/sqlite3.c:9 | sqlite3VdbeExec.part.0
          sqlite3VdbeExec (/bin/sqlite3+0x12) | sqlite3VdbeExec
          """)
  void aFrameIsNamedByItsFunction(String frame, String name) {
    String report =
        "ERROR: AddressSanitizer: SEGV\n    #0 0x1 in operator new(unsigned long) /asan.cpp:1\n"
            + "    #1 0x1 in void std::__copy<int>(int*) /stl.h:1\n    #2 0x2 in "
            + frame;

    assertThat(CrashReport.of(1, report).firstLine()).endsWith(CrashReport.FRAMES + name);
  }

  @Test
  void anAssertionInATemplateIsNamedAlikeForEachType() {
    assertThat(
            CrashReport.of(
                    134, "db: a.h:9: T db::Get(int) [with T = long int]: Assertion `n' failed.")
                .firstLine())
        .endsWith(CrashReport.FRAMES + "db::Get");
  }
}
