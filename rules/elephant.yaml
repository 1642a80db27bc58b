name: elephant
description: Janggi elephant. One step straight, then two diagonally outward.
board: 10x9
goal: capture  # the target is a piece, which can block a leg
moves:
  # Each leg is [rows, columns], and up is negative.
  # The squares where the first two legs end must be empty.
  - legs: [[-1, 0], [-1, -1], [-1, -1]]
    symmetry: all  # in all eight directions
