name: unicorn-3d
description: Unicorn of Raumschach. It rides through the eight corners of its cell.
board: 5x5x5
symmetry: cube
moves:
  # [layers, rows, columns]. "cube" adds every turn and mirror image in three dimensions.
  - offset: [1, 1, 1]
    repeat: unlimited
