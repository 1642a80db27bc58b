name: every-key
style: xiangqi
start: 2k2/1n1*1/5/P4/R1K2 w
pieces:
  K: king
  r: rook
  n: knight
  p: shogi-gold
