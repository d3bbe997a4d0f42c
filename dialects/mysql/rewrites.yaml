rewrites:
  share: 0.15
  storing: 0.3
  # A query cannot read a temporary table twice.
  defining: 0
  # A table in memory is quick to make. A copy would change the types of computed columns, so there is no `copy`.
  drop: DROP TEMPORARY TABLE IF EXISTS {t}
  create: CREATE TEMPORARY TABLE {t} ({D})

identities:
  # Signed and unsigned integers meet in a decimal, so a CASE may give another type than the function.
  abs: {weight: 0, reason: the CASE may be a decimal}
  nullif: {weight: 0, reason: the CASE may be a decimal}
  coalesce: {type: text text -> text}
  distinct-from: {weight: 0, reason: it is spelled <=> here}
