#!/bin/sh
# Starts the client on the prompt that the runner gives it. The sandbox confines it, so it asks no permission.
set -eu
# @settings

kit=$(cd -P "$(dirname "$0")" && pwd)
own=$HOME/.deaddrop-kit
[ -z "$MODEL" ] || set -- --model "$MODEL"
case $CLIENT in
claude)
    export ANTHROPIC_BASE_URL="$MODEL_URL" CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 CLAUDE_CODE_MAX_RETRIES=3 ENABLE_TOOL_SEARCH=false
    # Without this it will not skip permissions as root, which is who some sandboxes make everyone.
    export IS_SANDBOX=1
    set -- -p --output-format stream-json --verbose --dangerously-skip-permissions --strict-mcp-config "$@" --mcp-config "$kit/mcp.json"
    ;;
codex)
    export CODEX_HOME="$own/codex"
    mkdir -p "$CODEX_HOME"
    cat "$kit/codex.toml" >"$CODEX_HOME/config.toml"
    set -- exec --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox "$@" -
    ;;
gemini)
    export GEMINI_CLI_HOME="$own/gemini" GOOGLE_GEMINI_BASE_URL="$MODEL_URL"
    mkdir -p "$GEMINI_CLI_HOME/.gemini"
    cat "$kit/gemini.json" >"$GEMINI_CLI_HOME/.gemini/settings.json"
    # Its shell turns Git's credential helpers off, and this brings ours back.
    # shellcheck disable=SC2089,SC2090
    export GIT_CONFIG_PARAMETERS="'include.path'='~/.gitconfig'"
    set -- --skip-trust --approval-mode yolo --output-format stream-json "$@"
    ;;
opencode)
    export OPENCODE_CONFIG="$kit/opencode.json" ANTHROPIC_BASE_URL="$MODEL_URL/v1" OPENCODE_DISABLE_MODELS_FETCH=1 OPENCODE_DISABLE_LSP_DOWNLOAD=1
    set -- run --pure --format json --title deaddrop "$@"
    ;;
esac
cat - "$kit/instructions.md" | "$CLIENT" "$@"
