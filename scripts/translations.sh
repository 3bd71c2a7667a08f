#!/usr/bin/env bash
# Brings the catalogues' source texts up to date. With --check, fails if that would change one, or if a
# text has no translation.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
folder=translations
if [[ ${1:-} == --check ]]; then
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    cp translations/*.ts "$folder"
fi
report=$(/usr/lib/qt6/bin/lupdate -silent -locations none -no-obsolete -disable-heuristic similartext -I src \
    qml src -ts "$folder"/deaddrop_{de,ja}.ts 2>&1) || { echo "$report"; exit 1; }
# The texts of a class that lupdate cannot place are filed under a name that the program never asks for.
if grep 'unknown namespace/class ::[A-Z]' <<<"$report"; then
    exit 1
fi
[[ ${1:-} == --check ]] || exit 0
if ! diff -r translations "$folder" --exclude='*.md' || grep -B 1 'type="unfinished"' translations/*.ts; then
    echo "The catalogues are stale. Run ./dev translate, and translate what it adds."
    exit 1
fi
