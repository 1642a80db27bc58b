name: alfil
description: Alfil. Leaps two squares diagonally.
board: 8x8
moves:
  # A plain offset jumps whatever stands between.
  - offset: [-2, 2]
    symmetry: rotate
