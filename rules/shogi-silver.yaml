name: shogi-silver
description: Shogi silver general. One step diagonally, or straight forward.
board: 9x9
moves:
  - {offset: [-1, 1], symmetry: rotate}  # four quarter turns
  - {offset: [-1, 0]}  # no symmetry: forward only
