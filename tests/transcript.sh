#!/bin/sh
# Runs the examples of one Markdown page and compares their output, as TAP.
#
#   ```console            "$ " starts a command and "> " continues it; other lines are its output.
#                         A command that fails adds the line "[exit N]".
#   ```console needs=X    is skipped without X: a feature of the build, or else a program.
#   ```yaml file=NAME     is saved as that file.
#
# A page's examples share one scratch folder that looks like a built checkout.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/blocks" "$scratch/bin" "$scratch/work"
ln -s "$BUILD/leaper" "$scratch/bin/"
ln -s "$BUILD/leaper" "$BUILD/.libs" "$SOURCE/src" "$SOURCE/docs" "$SOURCE/rules" "$scratch/work/"
PATH=$scratch/bin:$PATH
export LC_ALL=C

case $CFLAGS in
*-fsanitize*) FEATURES="$FEATURES uninstrumented=no" ;;
*) FEATURES="$FEATURES uninstrumented=yes" ;;
esac

has() {
    case " $FEATURES " in
    *" $1=yes "*) true ;;
    *" $1=no "*) false ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

total=$($AWK -v to="$scratch/blocks" -f "$SOURCE/tests/transcript.awk" "$1")
echo "1..$total"
[ "$total" -gt 0 ] || exit 1
cd "$scratch/work"
number=0
while [ "$number" -lt "$total" ]; do
    number=$((number + 1))
    block=$scratch/blocks/$number
    { read -r title && read -r needs; } <"$block.about"
    lacks=
    for need in $needs; do has "$need" || lacks="$lacks $need"; done
    if [ -n "$lacks" ]; then
        echo "ok $number - $title # SKIP without$lacks"
    elif sh "$block.sh" </dev/null 2>&1 | diff -u "$block.wanted" - >"$block.diff"; then
        echo "ok $number - $title"
    else
        echo "not ok $number - $title"
        cat "$block.diff"
    fi
done
