# shellcheck shell=bash
# Builds libraries from Debian's source packages, and keeps what it has built.
# The caller sets `work` (a scratch folder) and `prefix` (where they are installed).
# shellcheck disable=SC2154

# apt-get with source lists of its own, so that the machine's stay as they are.
apt_sources() {
    apt-get -qq -o Dir::Etc::sourcelist="$work/apt/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Lists the sources of this machine's Debian release, once in a run.
list_sources() {
    [[ -z ${sources_are_listed:-} ]] || return 0
    mkdir -p "$work/apt/lists/partial"
    # shellcheck disable=SC2016 # apt expands these itself
    apt-get indextargets --format 'deb-src $(REPO_URI) $(CODENAME) main' 'Label: Debian' 'Component: main' |
        sort -u >"$work/apt/sources.list"
    apt_sources update
    sources_are_listed=yes
}

recipe_key() {
    { declare -f "$2" && apt_sources source --print-uris "$1" | awk '{ print $2 }'; } | sha256sum
}

# library PACKAGE: runs the function `build_PACKAGE` in that package's source, unless the same recipe has built
# the same version before. The package's name, version and copyright file go to share/licences.
library() {
    local package=$1 recipe=build_${1//[-.]/_} stamp=$prefix/built/$1 folder=$work/sources/$1 wanted
    list_sources
    wanted=$(recipe_key "$package" "$recipe")
    [[ ! -f $stamp || $(<"$stamp") != "$wanted" ]] || return 0
    echo "Building $package. Its log is $folder.log"
    rm -rf "$folder"
    mkdir -p "$folder" "$prefix/built" "$prefix/share/licences"
    (
        cd "$folder" || exit
        apt_sources source "$package"
        cd ./*/ || exit
        ("$recipe")
        { dpkg-parsechangelog | grep -E '^(Source|Version):' && echo && cat debian/copyright; } \
            >"$prefix/share/licences/$package"
    ) >"$folder.log" 2>&1 &
    # In the background, because a command whose status is tested would run without `set -e`.
    wait $! || {
        tail -n 30 "$folder.log" >&2
        echo "$package did not build." >&2
        return 1
    }
    rm -rf "$folder"
    echo "$wanted" >"$stamp"
}

# icu_data COMPILER LIBRARY ITEM...: makes a library of these items alone, out of ICU's 30 MB of data. It runs in
# ICU's `source` folder.
icu_data() {
    local data=(data/in/icudt*l.dat) name
    name=$(basename "${data[0]}" l.dat)
    /usr/sbin/icupkg --list "${data[0]}" | grep -vxFf <(printf '%s\n' "${@:3}") >unused.txt
    /usr/sbin/icupkg --ignore-deps --remove unused.txt "${data[0]}"
    /usr/sbin/genccode "${data[0]}"
    "$1" -I common -D"${name}l_dat=${name}_dat" -c "${name}l_dat.c" -o data.o
    "$1-ar" rcs "$prefix/lib/$2" data.o
}
