tables:
  series: WITH s(i) AS (SELECT CAST(seq AS SIGNED) FROM seq_0_to_{last}) SELECT {values} FROM s

execution:
  # By default it has no hash joins, so a join of two big tables takes their product.
  big-tables: {sizes: [256, 1000, 1000, 3000]}
