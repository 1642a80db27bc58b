name: moo
description: Moo. A lame knight that may go round either way.
board: 8x8
symmetry: all
moves:
  # Two ways to the same square are one move, which is blocked only if both are.
  - legs: [[-1, 0], [-1, 1]]
  - legs: [[-1, 1], [-1, 0]]
