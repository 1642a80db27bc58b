name: xiangqi-flying-general
description: Xiangqi general that also attacks the other general along an open file.
board: 10x9
zones:
  palace: [[7, 3, 9, 5]]
moves:
  - {offset: [-1, 0], within: palace, symmetry: rotate}
  # It can land only on a piece labelled k or K.
  - {offset: [-1, 0], repeat: unlimited, only: capture, onto: kK}
