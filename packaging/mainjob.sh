#!/usr/bin/env bash
# The main job, on installed programs: an order and a report pass the gate, each by a key press in the
# window. It needs a display, and xdotool. With --no-window the command line approves instead.
set -euo pipefail
cd "$(mktemp -d)"
mode=${1:-}
export HOME=$PWD DEADDROP_HOME=$PWD/host
git config --global user.name Owner
git init --quiet --bare remote.git
git clone --quiet remote.git host-clone 2>/dev/null
git clone --quiet remote.git box-clone 2>/dev/null
host() { deaddrop -C host-clone "$@"; }
box() { DEADDROP_HOME=$PWD/box deaddrop -C box-clone --as builder "$@"; }

approve() {
    host sync
    if [[ $mode == --no-window ]]; then
        host relay approve "$(host relay list --json | jq -r '.[0].id')"
    else
        deaddrop-desktop -C host-clone --view inbox 2>window.log &
        for _ in {1..30}; do
            sleep 1
            xdotool search --onlyvisible --name Deaddrop windowfocus || continue
            xdotool key --delay 200 j a
            [[ $(host relay list --json | jq length) != 0 ]] || break
        done
        kill $!
        ! grep -E 'qrc:|not installed' window.log || exit 1
    fi
    host sync
}

root=$(host init --json | jq -r .root)
host member add gk --role gatekeeper
host sync
fingerprint=$(box join --root "$root" --json | jq -r .key)
box sync
host sync
host member approve "$fingerprint" --role agent
host --as gk issue new "Add a health check"
approve
box sync
ref=$(box ready --json | jq -er '.[0].ref')
box report "$ref" "It answers 200"
box sync
host sync
[[ $(host --as gk issue show "$ref") != *"It answers 200"* ]]
approve
[[ $(host --as gk issue show "$ref") == *"It answers 200"* ]]
if [[ $mode != --no-window ]]; then
    deaddrop demo demo >/dev/null
    deaddrop-desktop -C demo/storefront --view graph --screenshot /tmp/graph.png
fi
echo "The main job ran."
