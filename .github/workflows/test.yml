name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  # The formatter, the linters, and every test that runs without Docker.
  verify:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install -y bzip2 curl git maven npm openjdk-17-jdk-headless procps python3
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run

  # Each engine's contract suite; Testcontainers starts the dialect's pinned image.
  contract:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        dialect: [sqlite, duckdb, postgres, mysql, mariadb, clickhouse, cratedb, tidb, dolt]
    env:
      EQGEN_TEST_ONLY: ${{ matrix.dialect }}
      EQGEN_TEST_REQUIRED: ${{ matrix.dialect }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress test -Dtest=ContractTest
