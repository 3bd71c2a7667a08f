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

# in_root NAME SCRIPT: the checkout is at /checkout there. Its mounts are private, and end with it.
in_root() {
    # shellcheck disable=SC2016 # the inner shell expands these
    unshare --mount bash -ec '
        mount -t proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --mkdir --bind "$PWD" "$1/checkout"
        cp /etc/resolv.conf /etc/hosts "$1/etc/"
        exec chroot "$1" env DEBIAN_FRONTEND=noninteractive HOME=/root LC_ALL=C.UTF-8 PATH=/usr/sbin:/usr/bin bash -euo pipefail -c "$2"
    ' bash "$PWD/build/roots/$1" "$2"
}

# on_debian_13 PACKAGES COMMAND...: with that group of packages, here or else in a root, on this checkout.
on_debian_13() {
    if grep -qsx 'VERSION_CODENAME=trixie' /etc/os-release; then
        need_packages "$1"
        "${@:2}"
        return
    fi
    need_packages roots
    make_root windows trixie
    in_root windows "cd /checkout; unset DISPLAY; source scripts/packages.sh; source scripts/roots.sh; on_debian_13 ${*@Q}"
}

# Builds the committed tree in Debian 13, with warnings as errors, and runs the tests there.
test_on_newer_stack() {
    make_root trixie trixie
    mkdir -p build/roots/trixie/src
    git ls-files -z | tar --null --files-from=- --create | tar --extract --directory=build/roots/trixie/src
    [[ ! -d tests/mcp/node_modules ]] || cp -a tests/mcp/node_modules build/roots/trixie/src/tests/mcp/
    in_root trixie 'cd /src && CXXFLAGS=-Werror ./dev test '"${*@Q}"
}

# In a root: an agent's kit gets the very program that the archive for sandboxes has.
try_kit() {
    git init --quiet project
    deaddrop -C project init >/dev/null
    deaddrop -C project sandbox box --engine container --url https://git.example.org/a.git --out kit >/dev/null
    tar -xOf deaddrop-*-sandbox-*.tar.gz --wildcards '*/bin/deaddrop' | cmp - kit/program/deaddrop
    kit/program/deaddrop --version
}

# Installs what `./dev package` made, each in a clean Debian of its own, and runs the main job there.
try_packages() {
    local name install="apt-get install -y -qq --no-install-recommends" display="xvfb xauth xdotool fontconfig-config"
    for name in bookworm:{tarball,debs,sandbox-12} bare-trixie:sandbox-13; do
        make_root "${name%:*}" "$(grep -o 'bookworm\|trixie' <<<"$name")"
        rm -rf "build/roots/${name#*:}"
        cp -a "build/roots/${name%:*}" "build/roots/${name#*:}"
        cp build/packages/*.{deb,tar.gz} packaging/mainjob.sh "build/roots/${name#*:}/root"
    done
    for name in sandbox-{12,13}; do
        in_root "$name" "cd /root; apt-get update -qq; $install git jq >install.log 2>&1
            mkdir 'any where'; tar -xf deaddrop-*-sandbox-*.tar.gz -C 'any where' --strip-components=1
            export PATH=\"/root/any where/bin:\$PATH\"
            ./mainjob.sh --no-window | tail -n 1
            $(declare -f try_kit); try_kit"
    done
    in_root debs "cd /root; apt-get update -qq; $install jq ./deaddrop_*.deb >install.log 2>&1
        ! dpkg --list | grep -E 'libqt6gui|libx11' || exit 1
        ./mainjob.sh --no-window | tail -n 1
        $(declare -f try_kit); try_kit
        $install $display ./deaddrop-desktop_*.deb >install.log 2>&1
        xvfb-run -a ./mainjob.sh | tail -n 1"
    in_root tarball "cd /root; apt-get update -qq; $install git jq $display >install.log 2>&1
        mkdir 'any where'; tar -xf deaddrop-$(<VERSION)-linux-*.tar.gz -C 'any where' --strip-components=1
        export PATH=\"/root/any where/bin:\$PATH\"
        xvfb-run -a ./mainjob.sh | tail -n 1
        $(declare -f try_kit); try_kit"
}
