name: shogi-horse
description: Shogi horse, the promoted bishop. Rides diagonally, or steps straight.
board: 9x9
symmetry: rotate
moves:
  - {offset: [-1, 1], repeat: unlimited}
  - {offset: [-1, 0]}
