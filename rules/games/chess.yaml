name: chess
style: chess
start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
pieces: {k: king, q: queen, r: rook, b: bishop, n: knight, p: promoting-pawn}
