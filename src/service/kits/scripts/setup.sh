#!/bin/sh
# Makes a sandbox ready for one agent. Run it inside the sandbox. Running it again does no harm.
set -eu
# @settings

kit=$(cd -P "$(dirname "$0")" && pwd)
own=$HOME/.deaddrop-kit
stop() {
    echo "setup.sh: $1" >&2
    exit 1
}
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }

command -v git >/dev/null || stop "Git is not installed in this sandbox."
mkdir -p "$own" "$HOME/work" || stop "Set HOME to a folder that the sandbox may write to."

# The program: the sandbox's own, or else the copy that came with the kit.
if ! program=$(command -v deaddrop); then
    [ -f "$kit/program/deaddrop" ] || stop "There is no deaddrop in this sandbox. Copy the whole kit into it, or install Deaddrop."
    program=$HOME/.local/bin/deaddrop
    mkdir -p "${program%/*}"
    printf '#!/bin/sh\nexec %s "$@"\n' "$(quoted "$kit/program/deaddrop")" >"$program"
    chmod +x "$program"
fi

git config --global user.name >/dev/null || git config --global user.name "$NAME"
git config --global user.email >/dev/null || git config --global user.email "$EMAIL"
[ -z "${SANDBOX_RUNTIME:-}" ] || git config --global http.proxyAuthMethod basic
# @credentials

# Deaddrop fetches the state branch itself, so a clone would only download it twice.
git -c init.defaultBranch=main init --quiet "$HOME/workflow"
git -C "$HOME/workflow" config remote.origin.url "$WORKFLOW"
git -C "$HOME/workflow" config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
mkdir -p "$HOME/workflow/.epiq"
printf '%s\n' "$PROJECT" >"$HOME/workflow/.epiq/project.json"

for repository in $REPOSITORIES; do
    folder=$HOME/work/${repository%%=*}
    [ -d "$folder/.git" ] || GIT_TERMINAL_PROMPT=0 git clone --quiet -- "${repository#*=}" "$folder" ||
        stop "${repository#*=} could not be cloned. Check its address, and that the token may read it."
done

# What every client's entry starts. Some pass on almost no environment, so what Git needs is saved here.
(
    umask 077
    echo '#!/bin/sh'
    for variable in $KEPT_VARIABLES; do
        if value=$(printenv "$variable") && [ -n "$value" ]; then
            echo "[ -n \"\${$variable:-}\" ] || export $variable=$(quoted "$value")"
        fi
    done
    echo "exec $(quoted "$program") -C $(quoted "$HOME/workflow") --as $(quoted "$NAME") mcp"
) >"$own/mcp"
chmod 700 "$own/mcp"

if [ -z "${DEADDROP_TICKET:-}" ] && [ -f "$kit/ticket" ]; then
    DEADDROP_TICKET=$(cat "$kit/ticket")
fi
if [ -n "${DEADDROP_TICKET:-}" ]; then
    DEADDROP_TICKET=$DEADDROP_TICKET "$program" -C "$HOME/workflow" --as "$NAME" join
else
    "$program" -C "$HOME/workflow" --as "$NAME" join --root "$ROOT" --role "$ROLE"
fi
