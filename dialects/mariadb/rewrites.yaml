# The same as those of MySQL.
rewrites: {share: 0.15}
