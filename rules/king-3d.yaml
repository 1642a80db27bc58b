name: king-3d
description: King in three dimensions. One step to any of its 26 neighbours.
board: 5x5x5
symmetry: cube
moves:
  # [layers, rows, columns]. "cube" adds every turn and mirror image in three dimensions.
  - offset: [1, 0, 0]
  - offset: [1, 1, 0]
  - offset: [1, 1, 1]
