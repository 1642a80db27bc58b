board: 2x3x3
moves:
  - {offset: [1, 0, 1], symmetry: cube, starts_on: ">"}
  - {xbetza: FyafsF}
