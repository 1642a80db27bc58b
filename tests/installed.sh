#!/bin/sh
# Uses an installation as a newcomer would, from a folder that has nothing to do with it.
set -eu
bindir=$1 libdir=$2 examples=$4
export PKG_CONFIG_PATH="$3"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect() {
    wanted=$1
    shift
    got=$("$@")
    [ "$got" = "$wanted" ] || { echo "FAIL: $* gave '$got', not '$wanted'" >&2 && exit 1; }
    echo "PASS: $*"
}

expect 5 "$bindir/leaper" --rule elephant.yaml --from 0,2 --to 1,4

static=
[ "$PLUGINS" = yes ] || static=--static # then there is no shared library either
# shellcheck disable=SC2046,SC2086 # flags are words
$CC $CFLAGS "$examples/route.c" $($PKG_CONFIG --cflags --libs $static leaper) -o route
expect "2 moves: a1 b3 c5" env LD_LIBRARY_PATH="$libdir" ./route knight a1 c5
# shellcheck disable=SC2046,SC2086
$CC $CFLAGS "$examples/game.c" $($PKG_CONFIG --cflags --libs $static leaper) -o game
expect "$(printf 'to %s, with %s left to pay\n' 0,0 5 0,1 4 0,0 12 1,0 11 2,0 9 2,1 7 2,2 5 2,3 3)" \
    env LD_LIBRARY_PATH="$libdir" ./game

[ "$PLUGINS" = yes ] || exit 0
expect 10 "$bindir/leaper" --rule monkey --board 7x7 --from 0,0 --to 6,6

# shellcheck disable=SC2046,SC2086
$CC $CFLAGS -shared -fPIC "$examples/plugin.c" $($PKG_CONFIG --cflags leaper) -o alternator.so
expect 2 "$bindir/leaper" --rule ./alternator.so --from 0,0 --to 2,1

# A copy elsewhere must use its own pieces, not those where it was first installed.
prefix=$($PKG_CONFIG --variable=prefix leaper)
rules=$($PKG_CONFIG --variable=rulesdir leaper)
mkdir -p "moved/${bindir#"$prefix"}" "moved/${libdir#"$prefix"}" "moved/${rules#"$prefix"}"
cp "$bindir/leaper" "moved/${bindir#"$prefix"}"
cp -P "$libdir"/libleaper.so* "moved/${libdir#"$prefix"}"
echo 'betza: K' >"moved/${rules#"$prefix"}/knight.yaml"
expect 3 "moved/${bindir#"$prefix"}/leaper" --rule knight --from a1 --to d4
expect "3 moves: a1 b2 c3 d4" env LD_LIBRARY_PATH="moved/${libdir#"$prefix"}" ./route knight a1 d4
