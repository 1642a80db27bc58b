name: xiangqi-cannon
description: Xiangqi cannon. Rides straight, but captures by jumping one piece.
board: 10x9
symmetry: rotate
moves:
  - {offset: [-1, 0], repeat: unlimited, only: move}
  # "hop: cannon" jumps exactly one piece, and lands anywhere behind it.
  - {offset: [-1, 0], hop: cannon, only: capture}
