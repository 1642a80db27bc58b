name: archbishop
description: Archbishop. Bishop and knight in one.
board: 8x8
# Betza notation says many pieces in a few letters: B is the bishop, N the knight.
betza: BN
