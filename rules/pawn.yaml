name: pawn
description: Chess pawn. Steps forward, two from its home rank, and captures diagonally.
board: 8x8
zones:
  home-rank: {ranks: [2, 2]}
moves:
  # With no symmetry a move goes one way only. Forward is up, so negative.
  - {offset: [-1, 0], only: move}
  - {legs: [[-1, 0], [-1, 0]], only: move, from: home-rank}
  - {offset: [-1, 1], only: capture, symmetry: mirror}
