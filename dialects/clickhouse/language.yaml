built-ins:
  weight: 5
  # The catalog gives types only in the documentation of each argument, where the first is taken. A UTF8 function's
  # result is undefined for a string that another function has cut inside a character.
  sql: >-
    SELECT name, 'scalar', arrayStringConcat(arrayMap(line -> extract(line, '\\[`([^`]+)`\\]'), arrayFilter(
    line -> startsWith(line, '- `') AND positionCaseInsensitive(line, 'optional') = 0, splitByChar('\n', arguments))) AS types, ';'),
    extract(returned_value, '\\[`([^`]+)`\\]') FROM system.functions
    WHERE origin = 'System' AND deterministic AND NOT is_aggregate AND alias_to = '' AND NOT has(types, '') AND NOT match(name, 'UTF8|^_')
    AND categories IN ('Arithmetic', 'Arrays', 'Bit', 'Dates and Times', 'Encoding', 'Hash', 'Mathematical', 'Rounding', 'String',
    'String Replacement', 'String Search', 'String Splitting', 'URL')
    ORDER BY name
  arguments:
    (U)Int*; Int*; Integer; Int32; Int64: [int, "toInt32({0} % 100)"]
    UInt*; UInt; UInt8; UInt16; UInt32; UInt64: [int, "toUInt8(abs({0} % 100))"]
    Float*; Float32; Float64: [int, "({0} % 100 / 4)"]
    String; Any: [text, "{0}"]
    const String: "'{a | , | %Y}'"
    Date; Date32: [date, "{0}"]
    DateTime; DateTime64: [timestamp, "{0}"]
    Array(T); Array; Array((U)Int*): [list, "{0}"]
  results:
    other: [text, "toString({0})"]
