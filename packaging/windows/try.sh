#!/usr/bin/env bash
# On Windows, in Git's shell: installs silently, runs the main job and the window, and uninstalls. The programs
# get no other folder on their PATH than Windows' own. Usage: try.sh INSTALLER
set -euo pipefail
installed=$(cygpath "$LOCALAPPDATA")/Programs/Deaddrop
wrappers=$(mktemp -d)
"$1" //S
reg query 'HKCU\Environment' //v Path | grep -F 'Programs\Deaddrop\bin'
for program in deaddrop{,-desktop,-highlight,-layout}; do
    printf '#!/bin/bash\nPATH=%q exec %q "$@"\n' "$(cygpath --sysdir)" "$installed/bin/$program.exe" >"$wrappers/$program"
done
PATH=$wrappers:$PATH JOB_FOLDER="Größe & 検索" "$(dirname "${BASH_SOURCE[0]}")/../mainjob.sh" --pictures
"$installed/uninstall.exe" //S
# The uninstaller goes on in a copy of itself.
for _ in {1..30}; do
    [[ -e $installed ]] || exit 0
    sleep 1
done
exit 1
