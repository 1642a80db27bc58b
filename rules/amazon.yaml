name: amazon
description: Amazon. Queen and knight in one.
board: 8x8
# Given both "betza" and "moves", a piece has both.
betza: Q
moves:
  - {offset: [-2, 1], symmetry: all}
