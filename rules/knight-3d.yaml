name: knight-3d
description: Knight in three dimensions. It has 24 leaps.
board: 5x5x5
symmetry: cube
moves:
  # [layers, rows, columns]. "cube" adds every turn and mirror image in three dimensions.
  - offset: [2, 1, 0]
