name: xiangqi
style: xiangqi
start: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR
pieces:
  k: xiangqi-general
  a: xiangqi-advisor
  r: xiangqi-chariot
  c: xiangqi-cannon
  p: xiangqi-soldier
  # Programs differ in their letters for these two.
  n: xiangqi-horse
  h: xiangqi-horse
  b: xiangqi-elephant
  e: xiangqi-elephant
# With --safe, the generals may not face each other.
attacks: {k: xiangqi-flying-general}
