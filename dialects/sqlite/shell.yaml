# What only the sqlite3 program can do; it applies under --shell.
switches:
  optimizations:
    disable: .testctrl optimizations {value}
    enable: .testctrl optimizations 0
    # A shell that can list its optimisations is asked for them, and gets their names.
    # Older ones get these bits of sqliteInt.h, and ignore those that they do not have yet.
    # From the most specific to the most general: the first that cures a finding names its cause.
    names:
      UnionLimit: "0x80000000"
      WindowFunc: "0x2"
      CountOfView: "0x200"
      MinMaxOpt: "0x10000"
      SeekScan: "0x20000"
      SkipScan: "0x4000"
      BloomPulldown: "0x100000"
      BloomFilter: "0x80000"
      ExistsToJoin: "0x40000000"
      StarQuery: "0x20000000"
      OrderBySubq: "0x10000000"
      OnePass: "0x8000000"
      NullUnusedCols: "0x4000000"
      IndexedExpr: "0x1000000"
      FlttnUnionAll: "0x800000"
      BalancedMerge: "0x200000"
      OmitOrderBy: "0x40000"
      PropagateConst: "0x8000"
      SimplifyJoin: "0x2000"
      OmitNoopJoin: "0x100"
      Transitive: "0x80"
      DistinctOpt: "0x10"
      GroupByOrder: "0x4"
      OrderByIdxJoin: "0x40"
      CoverIdxScan: "0x20"
      Stat4: "0x800"
      PushDown: "0x1000"
      Coroutines: "0x2000000"
      FactorOutConst: "0x8"
      QueryFlattener: "0x1"
