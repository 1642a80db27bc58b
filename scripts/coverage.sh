#!/bin/sh
# Runs make check with gcov, and fails unless it covers enough of the library's lines.
set -eu
least=90

# shellcheck source=scripts/build.sh
. "$(dirname "$0")/build.sh"

separate_build coverage CC=gcc CFLAGS='-O1 -g --coverage -fprofile-update=atomic'
make --silent -j"$cores" check >check.out 2>&1 || { cat check.out && exit 1; }
find src -name '*.gcda' ! -path 'src/cli/*' -exec gcov --no-output {} + | awk -v least="$least" '
    /^File/ { file = $2; gsub(/'\''|.*source\//, "", file) }
    /^Lines/ && file ~ /^src\// {
        split($2, share, /[:%]/)
        printf "%6.1f%% of %4d  %s\n", share[2], $4, file | "sort -n"
        lines += $4
        covered += $4 * share[2] / 100
    }
    /^Lines/ { file = "" }
    END {
        close("sort -n")
        printf "%6.1f%% of %d lines of the library\n", 100 * covered / lines, lines
        exit 100 * covered < least * lines
    }'
