name: elephant
description: Janggi elephant. One step straight, then two diagonally outward.
board: 10x9
goal: capture  # a piece stands on the target, and can block a leg (Baekjoon 16509)
moves:
  # Offsets are [rows, columns], and up is negative. Each stop but the last must be clear.
  - legs: [[-1, 0], [-1, -1], [-1, -1]]
    symmetry: all  # the same move in all eight directions
