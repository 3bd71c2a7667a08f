#!/usr/bin/env bash
# Makes the two Debian packages from a finished build. Usage: debs.sh VERSION OUTPUT_FOLDER
set -euo pipefail
umask 022
version=$1
output=$(realpath "$2")
maintainer=${DEBFULLNAME:-Deaddrop maintainers}" <${DEBEMAIL:-maintainers@deaddrop.invalid}>"
stage=$PWD/build/stage

# make_deb PACKAGE COMPONENT SUMMARY DEPENDS RECOMMENDS
make_deb() {
    local root=$stage/debian/$1 libraries size
    local docs=$root/usr/share/doc/$1
    cmake --install build --component "$2" --prefix "$root/usr" >/dev/null
    strip --remove-section=.comment --remove-section=.note "$root"/usr/bin/*
    install -D -m 644 "packaging/linux/$1.lintian-overrides" "$root/usr/share/lintian/overrides/$1"
    if [[ $2 == cli ]]; then
        install -D "$stage/sandbox/bin/deaddrop" "$root/usr/lib/deaddrop/sandbox/deaddrop"
        tar --create --directory "$stage/sandbox" --owner=0 --group=0 licences | gzip -9n >"$docs/sandbox-licences.tar.gz"
    else
        for size in 48 128 256; do
            mkdir -p "$root/usr/share/icons/hicolor/${size}x$size/apps"
            rsvg-convert -w $size resources/deaddrop.svg >"$root/usr/share/icons/hicolor/${size}x$size/apps/app.deaddrop.Deaddrop.png"
        done
    fi
    install -D -m 644 LICENSE "$docs/copyright"
    printf '%s (%s) stable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
        "$1" "$version" "$version" "$maintainer" "$(git log -1 --format=%cD 2>/dev/null || date -R)" >"$docs/changelog"
    gzip -9n "$docs/changelog" "$root"/usr/share/man/man1/*
    libraries=$(cd "$stage" && dpkg-shlibdeps -O "$root"/usr/bin/* 2>"$stage/shlibdeps.log")
    mkdir "$root/DEBIAN"
    cat >"$root/DEBIAN/control" <<CONTROL
Package: $1
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Section: devel
Priority: optional
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: ${libraries#*=}, $4
Recommends: $5
Description: $3
 Deaddrop is the issue tracker, audit trail and memory of a Git repository
 that sandboxed AI agents share with a privileged gatekeeper agent. Nothing
 passes between them until a person approves it.
CONTROL
    (cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$root" "$output" >/dev/null
}

rm -rf "$stage/debian"
mkdir -p "$stage/debian"
touch "$stage/debian/control"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
make_deb deaddrop cli "command line and MCP server for sandboxed AI agents" git "openssh-client, ca-certificates"
make_deb deaddrop-desktop desktop "board and approval gate for sandboxed AI agents" \
    "deaddrop (= $version), $(packages_for runtime | sed 's/ /, /g')" \
    "qt6-wayland, $(packages_for fonts | sed 's/ /, /g')"

desktop-file-validate packaging/linux/*.desktop
# The project has no home page, which AppStream asks for from version 1 on.
excuses=()
[[ $(appstreamcli --version) == *": 0."* ]] || excuses=(--override url-homepage-missing=info)
appstreamcli validate --no-net "${excuses[@]}" build/share/*.metainfo.xml
lintian --allow-root --fail-on error,warning --suppress-tags bogus-mail-host "$output"/*.deb
