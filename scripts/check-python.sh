#!/bin/sh
# Checks the Python package's source, installs it under _build, and tests it there. Run it through
# `make check-python`. With the argument `bench`, it runs the package's benchmark instead.
set -eu
export BUILD="$PWD"
cd "$(dirname "$0")/.."

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

# Debian's packages are for the system's Python, which may not be the first on the path.
if [ -z "${PYTHON-}" ]; then
    need_command python3 /usr/bin/python3
    install_missing
    PYTHON=/usr/bin/python3
fi

need_module() {
    "$PYTHON" -c "import $2" 2>/dev/null || missing="$missing $1"
}

for module in build networkx numpy pip pytest scipy setuptools wheel; do
    need_module "python3-$module" "$module"
done
for module in black flake8 mypy; do need_module "$module" "$module"; done
need_module python3-pil PIL
need_module python3-venv ensurepip
[ "${1-}" != bench ] || need_module python3-skimage skimage
headers=$("$PYTHON" -c 'import sysconfig; print(sysconfig.get_path("include"))')
[ -f "$headers/Python.h" ] || missing="$missing python3-dev"
need_command git git
install_missing

home=$BUILD/_build/venv
"$PYTHON" -m venv --clear --system-site-packages --without-pip "$home"
"$home/bin/python" -m pip install --quiet --no-build-isolation --no-index --no-deps .
[ "${1-}" != bench ] || exec "$home/bin/python" tests/bench/python.py

"$PYTHON" -m black --check --quiet --diff setup.py scripts src/python tests
"$PYTHON" -m flake8 --max-line-length 88 --extend-ignore E203 setup.py scripts src/python \
    tests/python tests/frozen tests/bench
"$PYTHON" -m mypy --cache-dir "$BUILD/_build/mypy" setup.py scripts src/python/leaper
# shellcheck disable=SC2086 # one word for each flag
${CC:-cc} -std=c11 -fsyntax-only -D_DEFAULT_SOURCE $WARNINGS -Isrc -I"$BUILD" \
    -isystem "$headers" src/binding/*.c src/python/*.c
"$home/bin/python" -m pytest --quiet -p no:cacheprovider tests/python
