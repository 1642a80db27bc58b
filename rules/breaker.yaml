name: breaker
description: Steps straight, and may step onto so many walls (Baekjoon 14442).
params: {walls: 1}
moves:
  - {betza: W}
  # An unquoted # would start a comment.
  - {betza: W, onto: "#1", uses: $walls}
