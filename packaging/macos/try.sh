#!/usr/bin/env bash
# Runs the main job and the window from a disk image, where Homebrew's files cannot be read. Usage: try.sh IMAGE
set -euo pipefail
job=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/mainjob.sh
folder=$(mktemp -d)
hdiutil attach -nobrowse -mountpoint "$folder/image" "$1"
ditto "$folder/image/Deaddrop.app" "$folder/Deaddrop.app"
hdiutil detach "$folder/image"
codesign --verify --deep --strict "$folder/Deaddrop.app"
sandbox-exec -p '(version 1) (allow default) (deny file-read* (subpath "/opt/homebrew") (subpath "/usr/local"))' \
    env PATH="$folder/Deaddrop.app/Contents/MacOS:/usr/bin:/bin" /bin/bash "$job" --pictures
