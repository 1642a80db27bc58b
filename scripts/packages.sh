# shellcheck shell=sh
# Finding and installing missing packages. Each need_* names a Debian package and how to tell that
# it, or its like from elsewhere, is already there.

missing=

need_command() {
    package=$1
    shift
    for program in "$@"; do
        command -v "${program%% *}" >/dev/null 2>&1 && return 0
    done
    missing="$missing $package"
}

need_header() {
    echo "#include <$2>" | ${CC:-cc} -E - >/dev/null 2>&1 || missing="$missing $1"
}

need_library() {
    pkg-config --exists "$2" 2>/dev/null || missing="$missing $1"
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    [ -n "$missing" ] || return 0
    if ! command -v apt-get >/dev/null 2>&1; then
        echo "Please install these, which go by their Debian names here:$missing" >&2
        return 1
    fi
    echo "Installing:$missing" >&2
    # shellcheck disable=SC2086 # one word for each package
    as_root apt-get update -qq >&2 &&
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq -y --no-install-recommends $missing >&2 &&
        missing=
}

# install_npm_tools SOURCE: those of tests/web/package.json.
install_npm_tools() {
    need_command npm npm
    install_missing
    [ -n "$(find "$1/tests/web/node_modules/.package-lock.json" -newer "$1/tests/web/package-lock.json" 2>/dev/null)" ] ||
        npm --prefix "$1/tests/web" ci --no-audit --no-fund --loglevel=error
}
