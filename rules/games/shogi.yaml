name: shogi
style: shogi
start: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL
pieces:
  k: king
  r: rook
  b: bishop
  g: shogi-gold
  s: shogi-silver
  n: shogi-knight
  l: shogi-lance
  p: shogi-pawn
  # Promoted pieces. No piece promotes during a route.
  +r: shogi-dragon
  +b: shogi-horse
  +s: shogi-gold
  +n: shogi-gold
  +l: shogi-gold
  +p: shogi-gold
