name: small
style: shogi
start: 2k/3/+PK1
pieces: {k: king, p: shogi-pawn, +p: shogi-gold}
attacks: {k: wazir}
