#!/bin/sh
# Runs each libFuzzer target under ASan and UBSan. Arguments go to libFuzzer, and must end the run.
# A failing input is left in _build/fuzz/build; once it is mended, keep it in tests/fuzz/inputs.
set -eu

# shellcheck source=scripts/build.sh
. "$(dirname "$0")/build.sh"

flags='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
separate_build fuzz CC=clang CFLAGS="$flags -fsanitize=fuzzer-no-link" --disable-shared --enable-static
for target in ${TARGETS:-rule betza xbetza board fen queries game}; do
    # shellcheck disable=SC2046,SC2086 # flags are words
    clang $flags -fsanitize=fuzzer -I"../source/src" -DTARGET="fuzz_$target" "../source/tests/fuzz/entry.c" \
        "../source/tests/fuzz/targets.c" .libs/libcore.a $(pkg-config --libs yaml-0.1) \
        $(pkg-config --silence-errors --libs gmp) -o "fuzz-$target"
    mkdir "corpus-$target"
    "./fuzz-$target" -dict="../source/tests/fuzz/words.dict" -max_len=1024 -timeout=20 "$@" \
        "corpus-$target" "../source/tests/fuzz/inputs/$target" 2>"$target.log" ||
        { tail -n 60 "$target.log" && exit 1; }
    echo "fuzz $target: $(grep '^Done' "$target.log")"
done
