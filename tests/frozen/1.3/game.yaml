name: inline
start: 1k/2/2/P1
pieces:
  k: {betza: K}
  p:
    zones: {home: {ranks: [1, 1]}, rest: {ranks: [2, -1]}}
    moves: [{betza: fD, from: home}, {betza: fW, from: rest}]
