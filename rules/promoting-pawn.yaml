name: promoting-pawn
description: Chess pawn that becomes a queen or a knight on the last rank.
board: 8x8
states: [pawn, queen, knight]
zones:
  home-rank: {ranks: [2, 2]}
  last-rank: {ranks: [-1, -1]}
  other-ranks: {ranks: [1, -2]}
moves:
  - {betza: fmWfcF, when: pawn, to: other-ranks}
  - {betza: fmnD, when: pawn, from: home-rank, to: other-ranks}
  # A rook or a bishop could do nothing that the queen cannot.
  - {betza: fmWfcF, when: pawn, to: last-rank, becomes: [queen, knight]}
  - {betza: fmnD, when: pawn, from: home-rank, to: last-rank, becomes: [queen, knight]}
  - {betza: Q, when: queen}
  - {betza: N, when: knight}
