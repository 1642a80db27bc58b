#!/bin/sh
# Checks the source of the JavaScript package and of the page, and tests what was built from it. Run
# it through `make check-web`.
set -eu
export BUILD="$PWD"
cd "$(dirname "$0")/.."

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

need_command chromium "${CHROMIUM:-chromium}"
need_command firefox-esr "${FIREFOX:-firefox-esr}" firefox
install_npm_tools "$PWD"
PATH=$PWD/tests/web/node_modules/.bin:$PATH

prettier --config tests/web/prettier.json --check src/js/*.*s src/web/*.*s src/web/*.html \
    scripts/*.mjs tests/web/*.mjs tests/frozen/*/*.mjs
eslint --config tests/web/eslint.config.mjs src/js src/web scripts tests/web
tsc --project src/web
node --test --test-concurrency=1 --test-reporter=spec tests/web/*.test.mjs
