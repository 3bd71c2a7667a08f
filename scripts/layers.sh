#!/usr/bin/env bash
# Fails if a folder of src includes one that comes after it, if `reading` names what only a session may have, or if
# two classes have one name.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../src"
status=0

complain() {
    echo "src/$1"
    status=1
}

# check_order PARENT FOLDER...: each folder of PARENT is listed, and includes none that is listed after it.
check_order() {
    local parent=$1 folder hit
    shift
    for folder in "$parent"*/; do
        [[ " $* " == *" $(basename "$folder") "* ]] || complain "$folder has no place in scripts/layers.sh"
    done
    while (($# > 1)); do
        folder=$parent$1
        shift
        [[ -d $folder ]] || complain "$folder is listed in scripts/layers.sh, but does not exist"
        while read -r hit; do
            complain "$hit: $folder may not use a folder that comes after it"
        done < <(grep -rnE "^#include \"$parent($(tr ' ' '|' <<<"$*"))/" "$folder")
    done
}

# `reading` comes before `trust`, `store` and `service`, so it cannot include the shared board or a session.
check_order "" platform base log board intent graph reading trust git store index interchange service \
    operations demo mcp runner cli highlight layout desktop
check_order service/ session alarms mandates gatekeeper write claims sync repos approvals view people gate issues boards review inbox \
    security agents kits insight importing project
check_order desktop/ settings project binding controls text shell issue board list code graph goals \
    agents overview timeline people inbox repositories exposure security away app

# forbid PATTERN WHY FOLDER...
forbid() {
    local hit
    while read -r hit; do
        complain "$hit: $2"
    done < <(grep -rnE "$1" "${@:3}" --include='*.h' --include='*.cpp')
}

forbid '^#include "(\.\./|[^/"]+\.h")' "an include is written from src, with its folder" ./*/
forbid '\b(Session|Store|Journal|Projection|SharedView)\b' "a gatekeeper's code may not name this" reading intent
forbid '(\.|->)source\b' "a line's file is text that nobody has approved" reading intent
forbid 'QJson' "JSON belongs in operations" reading

# No linker reports two classes of one name, and it may give one the other's destructor. `platform` has its own namespaces.
while read -r name; do
    complain "*: two headers define $name"
done < <(grep -rhE '^(class|struct) \w+( (:|\{|final).*)?$' . --include='*.h' --exclude-dir=platform | cut -d ' ' -f 2 | sort | uniq -d)
exit $status
