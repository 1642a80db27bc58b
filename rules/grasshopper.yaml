name: grasshopper
description: Grasshopper. Jumps the first piece on a queen's line, landing right behind it.
board: 8x8
symmetry: rotate
moves:
  # With nothing to hop it cannot move at all.
  - {offset: [-1, 0], hop: grasshopper}
  - {offset: [-1, 1], hop: grasshopper}
