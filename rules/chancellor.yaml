name: chancellor
description: Chancellor. Rook and knight in one.
board: 8x8
# Betza notation says many pieces in a few letters: R is the rook, N the knight.
betza: RN
