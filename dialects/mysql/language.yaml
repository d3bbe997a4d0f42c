chances:
  more-joins: 0.03
  whole-key: 0.05
  star: 0.03
  sort-expression: 0.3
  recursive-cte: 0.015
  named-window: 0.2
  theme: 0.3
  grouping: 0.5
