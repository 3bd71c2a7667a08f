#!/usr/bin/env bash
# Runs clang-tidy on the file that a compile command ends with, unless the same content has passed before.
# The key covers the tool, its settings, the flags and the preprocessed text with its comments, but not the
# checkout's path, so clones share their results.
set -euo pipefail
root=$PWD
cache=${XDG_CACHE_HOME:-$HOME/.cache}/deaddrop/tidy
mkdir -p "$cache"

mapfile -t words < <(xargs printf '%s\n' <<<"$1")
file=${words[-1]}
flags=()
for ((i = 1; i < ${#words[@]}; i++)); do
    case ${words[i]} in
    -D* | -I* | -std=* | -fPIC) flags+=("${words[i]}") ;;
    -isystem) flags+=(-isystem "${words[i + 1]}") ;;
    esac
done

key=$({
    clang-tidy-19 --version
    cat .clang-tidy
    echo "${flags[*]}"
    "${words[0]}" "${flags[@]}" -E -CC -dD -P "$file"
} | sed "s|$root||g" | sha256sum | cut -d' ' -f1)
[[ ! -e $cache/$key ]] || exit 0

if report=$(clang-tidy-19 --quiet --config-file=.clang-tidy --header-filter="^$root/(src|tests)/" "$file" -- "${flags[@]}" 2>&1); then
    touch "$cache/$key"
else
    grep -v 'warnings\? generated' <<<"$report"
    exit 1
fi
