-- eqgen finding, format 2
-- engine: mysql
-- version: 9.6.0
-- kind: error
-- oracle: execution
-- what: a statement fails on the plain tables: 1054 Unknown column 'c_txt' in 'window order by'
-- why: the USING column is a valid name; in a window it is called unknown when the derived table is not merged
-- error: 1054 Unknown column 'c_txt' in 'window order by'
-- builders: none
-- blame: derived_merge (changes the base answer)
-- plan: the engine shows no plan for one side or both
--   base: none
--   equivalent:
--   * -> Window aggregate with buffering: count(0) OVER (ORDER BY a0.c_txt )
--   *     -> Sort: a0.c_txt
--   *         -> Stream results  (cost=1.05 rows=2)
--   *             -> Nested loop inner join  (cost=1.05 rows=2)
--   *                 -> Filter: (a4.c_txt is not null)  (cost=0.35 rows=1)
--   *                     -> Table scan on a4  (cost=0.35 rows=1)
--   *                 -> Filter: (cast(a0.c_txt as double) = cast(a4.c_txt as double))  (cost=0.7 rows=2)
--   *                     -> Covering index lookup on a0 using <auto_key0> (c_txt = a4.c_txt)  (cost=0.93..1.28 rows=2)
--   *                         -> Materialize  (cost=0.58..0.58 rows=1)
--   *                             -> Table scan on t__base  (cost=0.35 rows=1)
-- suppresses: the same error that needs these parts and few others: USING, UTF8MB4_0900_BIN, aggregate, collation, derived table, join, sort, text, window; one that is cured by a switch must be cured by derived_merge
-- wrong side: base
--   the other side runs the same statements without an error
-- test format: mysqltest
-- object:
--   base t
-- base answer: error: 1054 Unknown column 'c_txt' in 'window order by'
-- equivalent answer: 0 rows
-- [base]
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
-- [query]
SELECT c_txt, count(*) OVER (ORDER BY c_txt) FROM (SELECT 1 AS c_txt FROM t AS t__base) AS a0 JOIN t AS a4 USING (c_txt);
-- [reset]
DROP TABLE t;
-- [equivalent]
CREATE TABLE t (c_txt VARCHAR(40) COLLATE utf8mb4_0900_bin);
SET optimizer_switch = 'derived_merge=off';
-- [query]
SELECT c_txt, count(*) OVER (ORDER BY c_txt) FROM (SELECT 1 AS c_txt FROM t AS t__base) AS a0 JOIN t AS a4 USING (c_txt);
-- [experiment] eJztV21vGkcQ/iun/RKoUIUlf0gtReoV45aI3kWA00ZRhBZu7thmuT3viwEj/ntndu8OHCeVm3xJKz75dt73mXlm8Z5ZvpBg2NX7PSv5GtgVs6zHlkq6dflIvJzbLansrsLj0doLzZ3E77fxZPBbPOlc9rvRIB2P49kwcjZ/uV5czvs/9fvzhSjR+KMoM7SeDf+c4WmlZEaJwvmDzy25BTTJuTTQYxqMVdrXoMolt519/9BFT8gKXzn6uNKIojzxKZVNnJTteQOiWFl29fLH/oFSlMZqLkpb+2tYCrpWiT4HOquN19C35DvQAYqFEzIDjZUsuAEs4Z5rwUuMywgEoAL2KJQOY4VEDY4YKNe8WIPPuSfdCoNpKJs8PiS6G7CuCh5mI+xyBVma56G2HlurLFwaI8CdE5gMqIAv+7WtwsrFPWTzNeiCilekZdPhLFKVFWvxAHoePKNX0YtH1q/Q9gW5lM/2yCDnTlryyt3DA7uy2sHh8QWMhSog+3MYKzYBnrEjFha21mccDwezyI9gL1oqV9rOD90ofTucRJ10co1/fnkX1N3oZpL+HnVql4songZFkFs62/mcEnTpm/ej1+koCQp+Gd1OR8mvUSfEonHX4CtpCpyChCWNfCaMFSV+NiOmnK2cDdeBbaVPvSaQM5oyHGzhMWw51jIL4fiEaXgUZYGCJE2GqH8a9g9kktp4hLESH/mojItCQ4FMIr3S65NJ8AhSQUr6Ow3icTxpadzgiwKui5Yh1mmaZBYn7yii5F7F3sST6fAaJTe3yWA2ShPicEO3C0+3Y5RcSEv88TzDfBUsqazQbgKl4sgIuwKDs5WFmfFCK8L1KIjSnoNfDXMmkO5Hg8XujTJ1eN/KQ+CqR4odjn152hJvqNanJbxWfsdJyO2p+DpwAzV3DvTu2ydqLBBILo/rdJTM2g5e/NM0xdPPFp6gecZ6p68Al4JTx2u+0LX4AmQ9SG20T9accXkutg12mxVoaJZXoZWrvN+efYRd42B3fgz3JDpQ6St+762C153DQvJdc/TtfxJE4jqq97DlQvr0uCG3uOZp39LaEbnwi5ydYJ3WM7XxTKo3M0FzI7Q5dsJYrjUNJK6twxEY3veYhE40tv8eI1VhAHziaHxwF9EIB/o8qzv88qsaQ+MeAHXGe7yvR+XD/7VrClEVRPr0djYdXQ9ZXVX7s+HJk3p+fs7Pz/n5OT8/39kiOz8//8WuPef5wVXl2n8RiSYGAU8XfyFDTWP1N8tRE+c=
