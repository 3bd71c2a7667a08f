#!/usr/bin/env bash
# Counts the lines of the files that docs/gate.md lists. With --check, fails if the page's figures are stale.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

recounted() {
    local row name lines total=0
    while IFS= read -r row; do
        if [[ $row =~ ^\|\ (\`[^|]+)\|.*\|\ [0-9]+\ \|$ ]]; then
            lines=0
            for name in ${BASH_REMATCH[1]//\`/}; do
                lines=$((lines + $(cat "src/$name".* | wc -l)))
                [[ -f src/$name.h ]] || { echo "docs/gate.md lists $name, which does not exist." >&2 && return 1; }
            done
            total=$((total + lines))
            row="${row%| * |}| $lines |"
        elif [[ $row == "| All |"* ]]; then
            row="| All | | $total |"
        fi
        printf '%s\n' "$row"
    done <docs/gate.md
}

page=$(recounted)
if [[ ${1:-} != --check ]]; then
    echo "$page" >docs/gate.md
elif ! diff docs/gate.md - <<<"$page"; then
    echo "The sizes in docs/gate.md are stale. Run ./dev format."
    exit 1
fi
