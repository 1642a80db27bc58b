name: shogi-gold
description: Shogi gold general. One step straight, or diagonally forward.
board: 9x9
moves:
  - {offset: [-1, 0], symmetry: rotate}  # four quarter turns
  - {offset: [-1, 1], symmetry: mirror}  # left and right only
