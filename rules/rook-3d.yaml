name: rook-3d
description: Rook in three dimensions. It rides in six directions.
board: 5x5x5
symmetry: cube
moves:
  # [layers, rows, columns]. "cube" adds every turn and mirror image in three dimensions.
  - offset: [1, 0, 0]
    repeat: unlimited
