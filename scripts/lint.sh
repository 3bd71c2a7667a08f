#!/usr/bin/env bash
# Runs every linter on a finished build. With --format, rewrites the C++ layout and the sizes in docs/gate.md instead.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mapfile -t cpp < <(find src tests -name node_modules -prune -o \( -name '*.cpp' -o -name '*.h' \) -print)
if [[ ${1:-} == --format ]]; then
    clang-format-19 -i "${cpp[@]}"
    scripts/gatesize.sh
    exit
fi

failed=()
check() {
    echo "== $1"
    "${@:2}" || failed+=("$1")
}

qml_lint() {
    local report
    # This qmllint exits with 0 after some kinds of warning, so anything that it prints is a failure.
    report=$(find qml -name '*.qml' -exec /usr/lib/qt6/bin/qmllint -I build/qml -i build/qml/Deaddrop/qmldir {} + 2>&1) &&
        [[ -z $report ]] && return
    echo "$report"
    return 1
}

# Most of clang-tidy's time goes into Qt's headers, so each target's sources are checked in a few large units.
# Prints a compile command for each unit, and for each source that is built alone.
tidy_commands() {
    local file command unit
    rm -rf build/tidy
    mkdir build/tidy
    while IFS=$'\t' read -r file command; do
        if [[ $file == */Unity/unity_0_cxx.cxx ]]; then
            unit=$PWD/build/tidy/$(basename "${file%.dir/*}")
            { grep -hF -e "\"$PWD/src/" -e "\"$PWD/tests/" "${file%/*}"/unity_*.cxx || true; } | sort -u |
                split --lines=24 --additional-suffix=.cpp - "$unit-"
            for unit in "$unit"-??.cpp; do
                [[ ! -e $unit ]] || printf '%s "%s"\0' "$command" "$unit"
            done
        elif [[ $file == "$PWD"/src/* || $file == "$PWD"/tests/* ]]; then
            printf '%s\0' "$command"
        fi
    done < <(jq -r '.[] | .file + "\t" + .command' build/compile_commands.json)
}

tidy_all() {
    tidy_commands | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" scripts/tidy.sh
}

check clang-format clang-format-19 --dry-run --Werror "${cpp[@]}"
check shellcheck shellcheck -x dev .ci/run scripts/*.sh packaging/*.sh packaging/*/*.sh src/service/kits/scripts/*.sh
check layers scripts/layers.sh
check "gate size" scripts/gatesize.sh --check
check translations scripts/translations.sh --check
check eslint env -C tests mcp/node_modules/.bin/eslint --config mcp/eslint.config.js --max-warnings 0 mcp real
check qmllint qml_lint
check clang-tidy tidy_all

if ((${#failed[@]} > 0)); then
    echo "Lint failed: ${failed[*]}"
    exit 1
fi
echo "Lint passed."
