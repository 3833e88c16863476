#!/bin/sh
# Usage: check_symbols.sh STATIC SHARED HEADER...
# Fails on a symbol without the prefix, on writable data, and on an export that no header declares.
set -eu
static=$1 shared=$2
shift 2

defined=$("${NM:-nm}" --defined-only "$static")
exported=$("${NM:-nm}" --dynamic --defined-only "$shared")
faults=$(
    echo "$defined" | awk '$2 ~ /^[A-Z]$/ && $3 !~ /^_?gaussct_/ { print "no prefix: " $3 }'
    # A constant that holds pointers is in .data.rel.ro, which nm's letter does not tell from .data.
    "${NM:-nm}" --defined-only --format=sysv "$static" | awk -F '|' \
        '$7 ~ /^(\.t?data|\.t?bss|\*COM\*)/ && $7 !~ /^\.data\.rel\.ro/ { print "writable: " $1 }'
    echo "$exported" | while read -r _ _ symbol; do
        grep -qw -- "$symbol" "$@" || echo "exported but not declared: $symbol"
    done
)
if [ -n "$faults" ]; then
    echo "$faults" >&2
    exit 1
fi
echo "symbols: $(echo "$exported" | wc -l) exports, all prefixed and declared; no writable data"
