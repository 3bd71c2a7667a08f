#!/bin/sh
# Starts the client through start.sh whenever something has been approved for the gatekeeper. Its arguments go to
# "deaddrop work".
set -eu
# @settings

cd -P "$(dirname "$0")"
if ! command -v "$CLIENT" >/dev/null; then
    echo "There is no $CLIENT on this machine. Install it, and start again." >&2
    exit 1
fi
export DEADDROP_HOME="$KEYS"
exec "$PROGRAM" -C "$REPOSITORY" --as "$NAME" work --plain "$@" -- sh start.sh --headless
