hex: even-q
board: 4x4
moves:
  - {betza: W, cost: 1.25, climb: [-1, 0.5]}
  - {teleport: a..c, cost: 0.5}
