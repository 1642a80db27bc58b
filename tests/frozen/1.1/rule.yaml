format: 1
name: new-keys
description: Each key and each word that 1.1 adds to format 1.
board: 6x7
states: [walking, riding]
params: {walls: 2, stride: 3}
zones:
  far: [[0, 0, 0, 6]]
moves:
  - {betza: fsW, when: walking, cost: 2}
  - {betza: ifD, when: [walking, riding]}
  - {offset: [-$stride, 1], when: riding, to: far, step_cost: 1, symmetry: mirror}
  - {offset: [-1, 0], onto: "#", uses: $walls}
  - {offset: [-1, 1], repeat: until-blocked, turn: back}
  - {becomes: [walking, riding], cost: 0}
  - {turn: left, symmetry: mirror}
