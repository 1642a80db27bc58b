name: janggi
style: janggi
start: rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR
pieces:
  k: janggi-general
  a: janggi-guard
  r: janggi-chariot
  c: janggi-cannon
  p: janggi-soldier
  # Programs differ in their letters for these two.
  n: janggi-horse
  h: janggi-horse
  b: elephant
  e: elephant
