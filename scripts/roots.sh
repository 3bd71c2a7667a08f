# shellcheck shell=bash
# Clean Debian roots under build/roots, for trying packages and newer libraries. These need to run as root.

# make_root NAME SUITE: from the mirror that this machine's apt uses. An existing one is kept.
make_root() {
    local root=build/roots/$1 mirror
    ((EUID == 0)) || { echo "Making a root needs root's rights. Run this command with sudo." >&2 && return 1; }
    [[ ! -e $root/.made ]] || return 0
    # shellcheck disable=SC2016 # apt expands this itself
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
    [[ -n $mirror ]] || { echo "Set DEBIAN_MIRROR to the address of a Debian mirror." >&2 && return 1; }
    rm -rf "$root"
    mkdir -p "$root"
    unshare --mount debootstrap --variant=minbase "$2" "$root" "$mirror" >"$root.log"
    apt-config dump | grep -E '^Acquire::https?::Proxy' >"$root/etc/apt/apt.conf.d/proxy" || true
    printf '#!/bin/sh\nexit 101\n' | install -m 755 /dev/stdin "$root/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    touch "$root/.made"
}

# in_root NAME SCRIPT: its mounts are private, and end with it.
in_root() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount bash -ec '
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        cp /etc/resolv.conf /etc/hosts "$1/etc/"
        exec chroot "$1" env DEBIAN_FRONTEND=noninteractive HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin bash -euo pipefail -c "$2"
    ' bash "$PWD/build/roots/$1" "$2"
}

# Builds the committed tree in Debian 13, with warnings as errors, and runs the tests there.
test_on_newer_stack() {
    make_root trixie trixie
    mkdir -p build/roots/trixie/src
    git ls-files -z | tar --null --files-from=- --create | tar --extract --directory=build/roots/trixie/src
    [[ ! -d tests/mcp/node_modules ]] || cp -a tests/mcp/node_modules build/roots/trixie/src/tests/mcp/
    in_root trixie 'cd /src && CXXFLAGS=-Werror ./dev test '"${*@Q}"
}

# Installs what `./dev package` made, each in a clean Debian 12 of its own, and runs the main job there.
try_packages() {
    local name install="apt-get install -y -qq --no-install-recommends" display="xvfb xauth xdotool fontconfig-config"
    make_root bookworm bookworm
    for name in tarball debs; do
        rm -rf "build/roots/$name"
        cp -a build/roots/bookworm "build/roots/$name"
        cp build/packages/* packaging/mainjob.sh "build/roots/$name/root"
    done
    in_root debs "cd /root; apt-get update -qq; $install jq ./deaddrop_*.deb >install.log 2>&1
        ! dpkg --list | grep -E 'libqt6gui|libx11' || exit 1
        ./mainjob.sh --no-window | tail -n 1
        $install $display ./deaddrop-desktop_*.deb >install.log 2>&1
        xvfb-run -a ./mainjob.sh | tail -n 1"
    in_root tarball "cd /root; apt-get update -qq; $install git jq $display >install.log 2>&1
        mkdir 'any where'; tar -xf deaddrop-*.tar.gz -C 'any where' --strip-components=1
        PATH=\"/root/any where/bin:\$PATH\" xvfb-run -a ./mainjob.sh | tail -n 1"
}
