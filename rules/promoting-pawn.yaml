name: promoting-pawn
description: Chess pawn that becomes a queen or a knight on the last rank.
board: 8x8
states: [pawn, queen, knight]
zones:
  home-rank: [[6, 0, 6, 7]]
  last-rank: [[0, 0, 0, 7]]
  other-ranks: [[1, 0, 7, 7]]
moves:
  - {betza: fmWfcF, when: pawn, to: other-ranks}
  - {betza: fmnD, when: pawn, from: home-rank}
  # A rook or a bishop could do nothing that the queen cannot.
  - {betza: fmWfcF, when: pawn, to: last-rank, becomes: [queen, knight]}
  - {betza: Q, when: queen}
  - {betza: N, when: knight}
