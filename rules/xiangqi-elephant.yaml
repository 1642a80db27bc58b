name: xiangqi-elephant
description: Xiangqi elephant. Two steps diagonally, and never across the river.
board: 10x9
zones:
  own-half: [[5, 0, 9, 8]]  # a rectangle, by two corners
moves:
  # "blocking" lists the squares that must be clear: here the elephant's eye.
  - {offset: [-2, 2], blocking: [[-1, 1]], within: own-half, symmetry: rotate}
