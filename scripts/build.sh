# shellcheck shell=sh
# A build with flags of its own, under _build.

cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# separate_build NAME CONFIGURE-ARGUMENT...: builds, and leaves the shell in that build's folder.
# Automake will not build apart from a source tree that is itself configured, so it gets a copy.
separate_build() {
    home=$PWD/_build/$1
    shift
    rm -rf "$home"
    mkdir -p "$home/build"
    make --silent distdir distdir="$home/source" >/dev/null
    cd "$home/build" || exit
    ../source/configure --quiet "$@" >/dev/null
    make --silent -j"$cores" >/dev/null
}
