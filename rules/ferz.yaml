name: ferz
description: Ferz. One step diagonally.
board: 8x8
moves:
  # [rows, columns]: one up and one right, in four quarter turns.
  - offset: [-1, 1]
    symmetry: rotate
