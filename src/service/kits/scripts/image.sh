#!/bin/sh
# Builds the kit's image, and starts one sandbox from it.
set -eu
# @settings

cd -P "$(dirname "$0")"
# Git for Windows' shell would turn the sandbox's paths into its own.
export MSYS_NO_PATHCONV=1
if ! builder=$(command -v docker || command -v podman); then
    echo "start.sh: Docker or Podman is needed to build the image." >&2
    exit 1
fi
"$builder" build --quiet --tag "$IMAGE" --file Containerfile .
# The ticket is not in the image, so the image holds no secret.
[ ! -f ticket ] || export DEADDROP_TICKET="${DEADDROP_TICKET:-$(cat ticket)}"

if [ "$ENGINE" = openshell ]; then
    # The arguments go to OpenShell. Name the model's provider there: --provider NAME.
    exec openshell sandbox create --from "$IMAGE" --policy policy.yaml ${PROVIDER:+--provider "$PROVIDER"} \
        --env DEADDROP_SANDBOXED=1 --env "DEADDROP_TICKET=${DEADDROP_TICKET:-}" "$@" -- sh /opt/kit/run.sh
fi
# The arguments go to "deaddrop work". A container has the real keys, and the whole network.
set -- "$IMAGE" sh /opt/kit/run.sh "$@"
for variable in DEADDROP_TICKET $KEY_VARIABLE $TOKEN_VARIABLES; do
    set -- --env "$variable" "$@"
done
exec "$builder" run --rm --interactive --init --cap-drop ALL --security-opt no-new-privileges "$@"
