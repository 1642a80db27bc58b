name: xiangqi-soldier
description: Xiangqi soldier. One step forward, or sideways once across the river.
board: 10x9
zones:
  far-half: [[0, 0, 4, 8]]
moves:
  - offset: [-1, 0]
  # "from" means that the move begins in the zone.
  - {offset: [0, 1], from: far-half, symmetry: mirror}
