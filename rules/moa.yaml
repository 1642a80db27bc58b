name: moa
description: Moa. One step diagonally, then one straight outward.
board: 8x8
moves:
  # The horse's two legs, the other way round: the diagonal square blocks.
  - legs: [[-1, 1], [-1, 0]]
    symmetry: all
