#!/bin/sh
# Fails if the folders of src include each other in a cycle, which tsort then names.
set -eu
cd "$(dirname "$0")/../src"

pairs=$(grep -r --include='*.[ch]' '^#include "[a-z]*/' -- */ |
    sed 's|^\([a-z]*\)/[^"]*"\([a-z]*\)/.*|\1 \2|' | sort -u)
[ -n "$pairs" ]
echo "$pairs" | tsort >/dev/null
