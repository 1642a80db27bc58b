#!/bin/sh
# Checks the page's source, and drives the built page in Chromium. Run it through `make check-web`.
set -eu
export BUILD="$PWD"
cd "$(dirname "$0")/.."

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

need_command npm npm
need_command chromium "${CHROMIUM:-chromium}"
install_missing
npm --prefix tests/web ci --no-audit --no-fund --loglevel=error
PATH=$PWD/tests/web/node_modules/.bin:$PATH

prettier --config tests/web/prettier.json --check src/web/*.mjs src/web/*.ts src/web/*.css \
    src/web/*.html scripts/*.mjs tests/web/*.mjs
eslint --config tests/web/eslint.config.mjs src/web scripts tests/web
tsc --project src/web
node --test --test-reporter=spec tests/web/*.test.mjs
