#!/bin/sh
# The guard: starts the gatekeeper's client with Deaddrop's tools and no others, and keeps it from reading any
# repository, instruction file, setting or hook. With --headless it answers the prompt on standard input.
set -eu
# @settings

cd -P "$(dirname "$0")"
kit=$PWD
if git rev-parse --git-dir >/dev/null 2>&1; then
    echo "Move this kit out of the Git repository, or the client would read what agents push there." >&2
    exit 1
fi
headless=
if [ "${1:-}" = --headless ]; then
    headless=1
    shift
fi
[ -z "$MODEL" ] || set -- --model "$MODEL" "$@"

case $CLIENT in
claude)
    [ -z "$MODEL_URL" ] || export ANTHROPIC_BASE_URL="$MODEL_URL"
    [ -z "$headless" ] || export CLAUDE_CODE_MAX_RETRIES=3
    [ -z "$headless" ] || set -- -p --output-format stream-json --verbose "$@"
    export CLAUDE_CODE_DISABLE_GIT_INSTRUCTIONS=1 CLAUDE_CODE_DISABLE_CLAUDE_MDS=1 CLAUDE_CODE_DISABLE_AUTO_MEMORY=1 \
        CLAUDE_CODE_DISABLE_ATTACHMENTS=1 ENABLE_TOOL_SEARCH=false
    exec claude --tools '' --setting-sources '' --strict-mcp-config --mcp-config mcp.json --settings settings.json \
        --disable-slash-commands --permission-mode dontAsk --append-system-prompt "$(cat instructions.md)" "$@"
    ;;
gemini)
    [ -z "$MODEL_URL" ] || export GOOGLE_GEMINI_BASE_URL="$MODEL_URL"
    [ -z "$headless" ] || set -- --output-format stream-json "$@"
    export GEMINI_CLI_HOME="$kit" GEMINI_CLI_TRUST_WORKSPACE=true GEMINI_SYSTEM_MD="$kit/instructions.md"
    # It reads files in its folder whatever its settings say. The empty .env ends its search of those above.
    mkdir -p empty
    : >.gemini/.env
    cd empty
    exec gemini --extensions none --allowed-mcp-server-names deaddrop "$@"
    ;;
opencode)
    [ -z "$MODEL_URL" ] || export ANTHROPIC_BASE_URL="$MODEL_URL/v1"
    [ -z "$headless" ] || set -- run --format json --title deaddrop "$@"
    export XDG_DATA_HOME="${XDG_DATA_HOME:-$HOME/.local/share}"
    export HOME="$kit" XDG_CONFIG_HOME="$kit" OPENCODE_DISABLE_PROJECT_CONFIG=1 OPENCODE_DISABLE_CLAUDE_CODE=1 \
        OPENCODE_DISABLE_EXTERNAL_SKILLS=1 OPENCODE_DISABLE_MODELS_FETCH=1 npm_config_offline=true
    unset OPENCODE_CONFIG OPENCODE_CONFIG_DIR OPENCODE_CONFIG_CONTENT OPENCODE_PERMISSION
    # From any folder but that of its configuration, it runs the plugins of the folders above.
    cd opencode
    exec opencode --pure "$@"
    ;;
esac
