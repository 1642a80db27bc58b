format: 1
name: every-key
description: Each key and each word of format 1.
board: 6x7
goal: capture
symmetry: mirror
zones:
  home: [[4, 0, 5, 6], [0, 0]]
betza: fmWnN
moves:
  - {offset: [0, 1], repeat: 2, only: move, from: home}
  - {legs: [[1, 0], [1, 1]], blocking: [[0, 1]], symmetry: none, only: capture, never_takes: k}
  - {offset: [1, 0], hop: cannon, never_over: c포, symmetry: rotate, within: home}
  - offset: [-1, 1]
    symmetry: all
    then: {offset: [-1, 0], repeat: unlimited, then: {offset: [0, 1], hop: grasshopper}}
