#!/bin/sh
# The guard: starts the gatekeeper's client with Deaddrop's tools and no others, and keeps it from reading any
# repository, instruction file, setting or hook. With --headless it answers the prompt on standard input.
set -eu

cd -P "$(dirname "$0")"
# shellcheck disable=SC2034
kit=$PWD
if git rev-parse --git-dir >/dev/null 2>&1; then
    echo "Move this kit out of the Git repository, or the client would read what agents push there." >&2
    exit 1
fi

if [ "${1:-}" = --headless ]; then
    shift
    %1
fi
%2
