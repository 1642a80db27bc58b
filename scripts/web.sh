#!/bin/sh
# web.sh FILE SETTING...: gets what is needed, and builds the page or the JavaScript package in
# _build/web. Run it through `make web` or `make npm`. The arguments go to src/web/page.mk.
set -eu

# shellcheck source=scripts/packages.sh
. "$(dirname "$0")/packages.sh"
# shellcheck source=scripts/build.sh
. "$(dirname "$0")/build.sh"

# From the archive that offers the library, through lists of our own: the system's stay as they are.
fetch_libyaml() {
    if ! command -v apt-get >/dev/null 2>&1; then
        echo "Please unpack libyaml's source, and run: make web YAML_SOURCE=/its/folder" >&2
        return 1
    fi
    rm -rf apt && mkdir -p apt/lists/partial
    [ -n "$(apt-cache madison libyaml-dev)" ] || as_root apt-get update -qq
    apt-cache madison libyaml-dev |
        awk '/Packages$/ { sub("/", " ", $6); print "deb-src", $5, $6; exit }' >apt/sources.list
    set -- -qq -o Dir::Etc::sourcelist="$PWD/apt/sources.list" -o Dir::Etc::sourceparts=/nowhere \
        -o Dir::State::lists="$PWD/apt/lists" -o Dir::Cache="$PWD/apt" -o APT::Sandbox::User="$(id -un)"
    (cd apt && apt-get "$@" update && apt-get "$@" source --download-only libyaml)
    mkdir apt/libyaml
    tar -xf apt/libyaml_*.orig.tar.* -C apt/libyaml --strip-components=1
    mv apt/libyaml libyaml && rm -rf apt
}

need_command emscripten emcc
need_command esbuild esbuild
need_command nodejs node
install_missing

root=$(cd "$(dirname "$0")/.." && pwd)
[ "$1" = leaper.html ] || install_npm_tools "$root" # TypeScript writes the package's declarations
mkdir -p _build/web
cd _build/web
ln -sfn "$root" source # make cannot take a path with a space in it
[ -n "$YAML_SOURCE" ] || [ -d libyaml ] || fetch_libyaml
MAKEFLAGS='' ${MAKE:-make} --silent -j"$cores" -f source/src/web/page.mk ROOT=source \
    YAML_SOURCE="${YAML_SOURCE:-libyaml}" "$@"
cp "$1" ../..
