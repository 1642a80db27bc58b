name: janggi-horse
description: Janggi horse. One step straight, then one diagonally outward.
board: 10x9
moves:
  # A piece on the first leg, right beside the horse, blocks the move.
  - legs: [[-1, 0], [-1, -1]]
    symmetry: all
