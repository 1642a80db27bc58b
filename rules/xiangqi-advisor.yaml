name: xiangqi-advisor
description: Xiangqi advisor. One step diagonally, inside its palace.
board: 10x9
zones:
  palace: [[7, 3, 9, 5]]  # for the side at the bottom; --side black turns it round
moves:
  - {offset: [-1, 1], within: palace, symmetry: rotate}
