#!/bin/sh
# Sets the sandbox up, and starts the runner. Its arguments go to "deaddrop work", such as --once.
set -eu
# @settings

kit=$(cd -P "$(dirname "$0")" && pwd)
if [ -n "${SANDBOX_RUNTIME:-}" ]; then
    # sandbox-runtime bypasses its proxy for private networks, which the sandbox cannot otherwise reach.
    export HOME="$kit/workspace" TMPDIR=/tmp NO_PROXY="$UNPROXIED" no_proxy="$UNPROXIED" NODE_USE_ENV_PROXY=1
elif [ -z "${DEADDROP_SANDBOXED:-}" ]; then
    echo "This runs a client that asks no permission, so it is for a sandbox only. Use start.sh, or in a sandbox of your own set DEADDROP_SANDBOXED=1." >&2
    exit 1
elif [ ! -w "${HOME:-}" ]; then
    export HOME="$PWD"
fi
export PATH="$PATH:$HOME/.local/bin"
if ! command -v "$CLIENT" >/dev/null; then
    echo "There is no $CLIENT in this sandbox. Install it, and make the kit again with --again." >&2
    exit 1
fi

cd "$HOME"
sh "$kit/setup.sh" </dev/null
cd "$HOME/work"
exec deaddrop -C "$HOME/workflow" --as "$NAME" work --plain "$@" -- sh "$kit/client.sh"
