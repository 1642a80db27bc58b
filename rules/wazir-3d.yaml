name: wazir-3d
description: Wazir in three dimensions. One step through any of the six faces of its cell.
board: 5x5x5
symmetry: cube
moves:
  # [layers, rows, columns]. "cube" adds every turn and mirror image in three dimensions.
  - offset: [1, 0, 0]
