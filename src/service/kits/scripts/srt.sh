#!/bin/sh
# Starts the agent on this machine, inside sandbox-runtime. Its arguments go to "deaddrop work", such as --once.
set -euf
# @settings

stop() {
    echo "start.sh: $1" >&2
    exit 1
}
[ "$(cd -P "$(dirname "$0")" && pwd)" = "$KIT" ] || stop "This kit was made for $KIT, and srt.json names that folder. Make it again here, with --again."
export PATH="$PROGRAM_PATH:$PATH"
command -v srt >/dev/null || stop "sandbox-runtime is not installed. Run: npm install --global @anthropic-ai/sandbox-runtime"
[ -n "$(printenv "$KEY_VARIABLE")" ] || stop "Set $KEY_VARIABLE to the model's key. The sandbox is given only a stand-in for it."

# srt cannot find a stand-in inside Basic credentials, so the encoded form is what it masks.
keep="PATH|TMPDIR|LANG|TERM|NODE_EXTRA_CA_CERTS|(HTTPS?|NO)_PROXY|(https?|no)_proxy|$KEY_VARIABLE"
for variable in $TOKEN_VARIABLES; do
    if token=$(printenv "$variable") && [ -n "$token" ]; then
        export "${variable}_BASIC=$(printf 'x-access-token:%s' "$token" | base64 | tr -d '\n')"
        keep="$keep|${variable}_BASIC"
    else
        echo "start.sh: $variable is not set, so Git gets no token for its host." >&2
    fi
done
[ -n "${NODE_EXTRA_CA_CERTS:-}" ] || export NODE_EXTRA_CA_CERTS="${GIT_SSL_CAINFO:-}"

# srt keeps its sockets here, and protects Git's files below the folder that it is started in.
mkdir -p "$KIT/workspace"
TMPDIR=$(mktemp -d /tmp/deaddrop-srt.XXXXXX)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT
cd "$TMPDIR"

# Naming what goes, rather than what stays, keeps the secrets out of the list of processes.
IFS='
'
# A shell passes a signal on only to a command in the background, which has no input unless it is given one.
exec 3<&0
# shellcheck disable=SC2046
env $(awk -v keep="^($keep)\$" 'BEGIN { for (name in ENVIRON) if (name !~ keep) print "-u" name }') \
    srt --settings "$KIT/srt.json" -- sh "$KIT/run.sh" "$@" <&3 3<&- &
sandbox=$!
trap 'kill "$sandbox" 2>/dev/null && wait "$sandbox"; exit 143' HUP INT TERM
wait "$sandbox"
