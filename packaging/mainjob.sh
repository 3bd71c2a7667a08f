#!/usr/bin/env bash
# The main job, on installed programs: an order and a report pass the gate. Usage: mainjob.sh [MODE]
#   --keys       each is approved by a key press in the window, which needs X11 and xdotool; the default
#   --pictures   the command line approves, and the window only opens, draws and closes
#   --no-window  the command line alone
# JOB_FOLDER names the folder that it works in, below a new temporary one.
set -euo pipefail
cd "$(mktemp -d)"
mode=${1:---keys}
at=${JOB_FOLDER:-the main job}
export DEADDROP_HOME=$at/host QT_FORCE_STDERR_LOGGING=1
git init --quiet --bare "$at/remote.git"
for clone in host-clone box-clone; do
    git init --quiet "$at/$clone"
    git -C "$at/$clone" remote add origin ../remote.git
    git -C "$at/$clone" config user.name Owner
done
host() { deaddrop -C "$at/host-clone" "$@"; }
box() { DEADDROP_HOME=$at/box deaddrop -C "$at/box-clone" --as builder "$@"; }
# Git for Windows' shell keeps the carriage returns of other programs.
field() { jq -er "$1" | tr -d '\r'; }
require_quiet_window() { ! grep -E 'qrc:|not installed' window.log || exit 1; }

approve() {
    host sync
    if [[ $mode == --keys ]]; then
        deaddrop-desktop -C "$at/host-clone" --view inbox 2>window.log &
        for _ in {1..60}; do
            sleep 1
            xdotool search --onlyvisible --name Deaddrop windowfocus || continue
            xdotool key --delay 200 j a
            [[ $(host relay list --json | field length) != 0 ]] || break
        done
        kill $!
        require_quiet_window
    else
        host relay approve "$(host relay list --json | field '.[0].id')"
    fi
    host sync
}

root=$(host init --json | field .root)
host member add gk --role gatekeeper
# The package has Unicode's table of look-alike letters.
[[ $(host member add ɡk --role agent --json | field .error.message) == *mistaken* ]] || exit 1
# And that of Windows-1252.
printf 'Title\n\x80\n' >sheet.csv
[[ $(host import sheet.csv --preview --json | field '.sample[0].title | explode[0]') == 8364 ]] || exit 1
host sync
fingerprint=$(box join --root "$root" --json | field .key)
box sync
host sync
host member approve "$fingerprint" --role agent
host --as gk issue new "Add a health check"
approve
box sync
ref=$(box ready --json | field '.[0].ref')
box report "$ref" "It answers 200"
box sync
host sync
[[ $(host --as gk issue show "$ref") != *"It answers 200"* ]] || exit 1
approve
[[ $(host --as gk issue show "$ref") == *"It answers 200"* ]] || exit 1

if [[ $mode != --no-window ]]; then
    [[ $(deaddrop-layout <<<"2 1 1 40 20 40 20 0 1 1") == *";"* ]] || exit 1
    [[ $(deaddrop-highlight <<<'[{"name": "a.c", "text": "return 1;"}]') == "0 6 "* ]] || exit 1
    deaddrop demo "$at/demo" >/dev/null
    for view in board graph; do
        deaddrop-desktop -C "$at/demo/storefront" --view $view --screenshot $view.png 2>window.log
        require_quiet_window
        [[ -s $view.png ]] || exit 1
    done
fi
echo "The main job ran."
