name: nightly

on:
  schedule:
    - cron: 17 1 * * *
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    outputs:
      # Taken once, so that a shard that starts after midnight has the same seed.
      seed: ${{ steps.date.outputs.seed }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: scripts/eqgen --version
      - id: date
        run: echo "seed=$(date -u +%Y%m%d)" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v7
        with:
          name: jar
          path: target/eqgen.jar
          retention-days: 1

  fuzz:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        dialect: [sqlite, duckdb, postgres, mysql, mariadb, clickhouse, cratedb, tidb, dolt]
        shard: [0, 1]
    env:
      EQGEN_JAR: eqgen.jar
      SEED: ${{ needs.build.outputs.seed }}
      DIALECT: ${{ matrix.dialect }}
      SHARD: ${{ matrix.shard }}/2
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          name: jar
      - uses: actions/cache/restore@v5
        with:
          path: known
          key: known-${{ github.run_id }}
          restore-keys: known-
      - run: scripts/nightly --duration 30m --seed "$SEED" --shard "$SHARD" --out night --carry known "$DIALECT"
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: runs-${{ matrix.dialect }}-${{ matrix.shard }}
          path: night/runs

  report:
    needs: [build, fuzz]
    if: always() && needs.build.result == 'success'
    runs-on: ubuntu-latest
    env:
      EQGEN_JAR: eqgen.jar
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/download-artifact@v8
        with:
          name: jar
      - uses: actions/download-artifact@v8
        with:
          pattern: runs-*
          path: runs
      - uses: actions/cache/restore@v5
        with:
          path: known
          key: known-${{ github.run_id }}
          restore-keys: known-
      - run: scripts/nightly --merge runs --out night --carry known
      - if: always()
        uses: actions/cache/save@v5
        with:
          path: known
          key: known-${{ github.run_id }}
      - if: always()
        run: cat night/report/summary.md >>"$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: findings
          path: night/report
