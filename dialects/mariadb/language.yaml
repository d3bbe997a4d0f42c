# It has no GROUPING().
chances: {grouping: 0}
