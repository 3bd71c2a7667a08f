#!/usr/bin/env bash
# Runs what build.sh made under Wine, each part in a new prefix. Usage: wine.sh [tests [FILTER] | installer]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
[[ -n ${DISPLAY:-} ]] || exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' packaging/windows/wine.sh "$@"
export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' WINEPREFIX=$PWD/build/windows/prefix
built=$PWD/build/windows/program/bin
trap 'wineserver --kill || true' EXIT

new_prefix() {
    [[ ! -d $WINEPREFIX ]] || wineserver --kill || true
    rm -rf "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    wineboot --init &>/dev/null
}

expect() {
    "${@:2}" || { echo "FAILED: $1" >&2 && exit 1; }
    echo "ok: $1"
}

run_tests() {
    local tools=$PWD/build/windows/libraries/git/bin shard shards left_out pids=()
    left_out=$(awk '!/^#/ && NF { printf "%s:", $1 }' tests/systems/left-out-under-wine.txt)
    shards=$(nproc)
    new_prefix
    env -C build/windows wine "$built/platform-tests.exe"
    # Git wants a shell to reach a folder.
    cp "$built/stand-in.exe" "$built/sh.exe"
    for ((shard = 0; shard < shards; shard++)); do
        WINEPATH="Z:$tools;Z:$built" GTEST_TOTAL_SHARDS=$shards GTEST_SHARD_INDEX=$shard \
            wine "$built/core-tests.exe" --gtest_filter="${1:-*}-$left_out" &>build/windows/tests-$shard.log </dev/null &
        pids+=($!)
    done
    for shard in "${!pids[@]}"; do
        expect "the tests in build/windows/tests-$shard.log pass" wait "${pids[shard]}"
        grep -a '^\[  PASSED' "build/windows/tests-$shard.log"
    done
}

users_path() { wine reg query 'HKCU\Environment' /v Path | sed -n 's/.*REG_[A-Z_]*SZ *\(.*\)\r/\1/p'; }
fails() { ! "$@"; }

try_installer() {
    local setup installed ours own wrappers=$PWD/build/windows/wrappers program server
    setup=build/packages/deaddrop-$(<VERSION)-setup.exe
    new_prefix
    installed=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/Programs/Deaddrop
    ours=$(winepath --windows "$installed/bin")
    wine "$setup" /S
    expect "the PATH has gained one folder" test "$(users_path)" == "$ours"

    # By their names alone, as a user's terminal finds them.
    for program in deaddrop{,-desktop,-highlight,-layout}; do
        printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$installed/bin/$program.exe" | install -D /dev/stdin "$wrappers/$program"
    done
    expect "a new terminal finds the program" grep -qF "$(<VERSION)" <(wine cmd /c deaddrop --version)
    PATH=$wrappers:$PATH
    expect "the main job runs, with keys in the window" env \
        JOB_FOLDER="Größe & 検索/$(printf 'a%.0s' {1..130})/$(printf 'b%.0s' {1..130})" packaging/mainjob.sh

    git init --quiet "$WINEPREFIX/drive_c/project"
    deaddrop -C 'C:\project' init >/dev/null
    deaddrop -C 'C:\project' issue new "Before the upgrade"
    touch "$installed/bin/outdated.dll"
    # Longer than the installer's strings can be, and with a variable in it.
    own="%USERPROFILE%\\bin$(printf ';C:\\other\\%04d' {1..100})"
    wine reg add 'HKCU\Environment' /v Path /t REG_EXPAND_SZ /d "$own;$ours" /f >/dev/null
    rm -f "$wrappers/mcp.log"
    exec {server}> >(deaddrop -C 'C:\project' --as reader mcp >"$wrappers/mcp.log")
    echo '{"jsonrpc":"2.0","id":1,"method":"ping"}' >&$server
    for _ in {1..30}; do [[ -s $wrappers/mcp.log ]] || sleep 1; done
    expect "an upgrade refuses while the program runs" fails wine "$setup" /S
    expect "and has touched nothing" test -e "$installed/bin/outdated.dll"
    exec {server}>&-
    wait $!
    wine "$setup" /S
    expect "an upgrade takes old files away" test ! -e "$installed/bin/outdated.dll"
    expect "and adds no second folder" test "$(users_path)" == "$own;$ours"
    expect "and keeps the projects and keys" deaddrop -C 'C:\project' issue comment \
        "$(deaddrop -C 'C:\project' issue list --json | jq -er '.[0].ref')" "After it"

    wine "$installed/uninstall.exe" /S
    for _ in {1..30}; do [[ ! -e $installed ]] || sleep 1; done
    expect "uninstalling removes the programs" test ! -e "$installed"
    expect "and the folder from the PATH" test "$(users_path)" == "$own"
    expect "and leaves the projects" test -d "${installed%/Programs/*}/deaddrop/projects"
}

[[ ${1:-tests} != tests ]] || run_tests "${@:2}"
[[ ${1:-installer} != installer ]] || try_installer
