name: shogi-dragon
description: Shogi dragon, the promoted rook. Rides straight, or steps diagonally.
board: 9x9
symmetry: rotate
moves:
  - {offset: [-1, 0], repeat: unlimited}
  - {offset: [-1, 1]}
