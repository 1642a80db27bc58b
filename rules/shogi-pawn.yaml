name: shogi-pawn
description: Shogi pawn. One step forward, to move or to capture.
board: 9x9
moves:
  - offset: [-1, 0]
