#!/usr/bin/env bash
# Installs a bundle with the runtime alone, and runs the main job and the window from it. Usage: try.sh BUNDLE
set -euo pipefail
id=app.deaddrop.Deaddrop
flatpak install --user --noninteractive --bundle "$1"
# The Flatpak sees the home folder, and not /tmp.
TMPDIR=$(mktemp -d -p "$HOME")
export TMPDIR
for program in deaddrop{,-desktop,-highlight,-layout}; do
    printf '#!/bin/sh\nexec flatpak run --command=%s %s "$@"\n' "$program" $id | install -D /dev/stdin "$TMPDIR/bin/$program"
done
PATH=$TMPDIR/bin:$PATH "$(dirname "${BASH_SOURCE[0]}")/../mainjob.sh" --pictures

# A gatekeeper's kit has a program that runs out here, and finds the Flatpak's projects.
cd "$TMPDIR"
git init --quiet project
bin/deaddrop -C project init
bin/deaddrop -C project member add gk --role gatekeeper
bin/deaddrop -C project sandbox gk --out kit
kit/program/deaddrop -C project --as gk issue list
