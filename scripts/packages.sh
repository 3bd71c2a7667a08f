# shellcheck shell=bash
# The distribution's packages that each ./dev command needs, and installing those that are missing.

# Debian 12 and Ubuntu 24.04 have KSyntaxHighlighting for Qt 5 only.
highlighting_package() {
    if grep -qsx 'VERSION_ID="\(12\|24.04\)"' /etc/os-release; then
        echo libkf5syntaxhighlighting-dev qtbase5-dev
    else
        echo libkf6syntaxhighlighting-dev
    fi
}

packages_for() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache pkg-config git ca-certificates \
            qt6-base-dev qt6-declarative-dev qt6-svg-dev qt6-l10n-tools qt6-tools-dev qt6-wayland libgl-dev \
            libgit2-dev libsimdjson-dev libsodium-dev libicu-dev libcli11-dev libexpected-dev libxxhash-dev robin-map-dev \
            libdeflate-dev libmd4c-dev libgraphviz-dev graphviz "$(highlighting_package)" \
            "$(packages_for runtime)" "$(packages_for fonts)"
        ;;
    runtime)
        echo qt6-qpa-plugins qt6-image-formats-plugins qml6-module-qt-labs-folderlistmodel \
            qml6-module-qtqml{,-models,-workerscript} qml6-module-qtquick{,-controls,-dialogs,-layouts,-shapes,-templates,-window}
        ;;
    fonts) echo fonts-inter fonts-jetbrains-mono fonts-droid-fallback fonts-noto-color-emoji ;;
    test)
        echo libgtest-dev libgmock-dev bubblewrap socat openssh-client openssh-server zsh fish tinyproxy-bin openssl time \
            "$(command -v npm >/dev/null || echo nodejs npm)"
        ;;
    lint) echo clang-format-19 clang-tidy-19 qt6-declarative-dev-tools shellcheck jq ;;
    fuzz) echo clang-19 libclang-rt-19-dev llvm-19 ;;
    package) echo dpkg-dev file patchelf librsvg2-bin appstream desktop-file-utils lintian man-db ;;
    sandbox) echo dpkg-dev icu-devtools libhttp-parser-dev zlib1g-dev ;;
    real) echo ripgrep iproute2 util-linux ;;
    roots) echo debootstrap ;;
    windows)
        echo g++ g++-mingw-w64-ucrt64 cmake ninja-build make ccache pkg-config git ca-certificates dpkg-dev bison flex \
            autoconf automake libtool libltdl-dev python3 extra-cmake-modules nsis librsvg2-bin icoutils libgl-dev \
            qt6-{base,declarative,tools,shadertools}-dev qt6-l10n-tools icu-devtools
        ;;
    wine) echo wine wine64 xvfb xauth xdotool jq git fonts-droid-fallback ;;
    esac
}

is_supported_system() {
    [[ -r /etc/os-release ]] || return 1
    # shellcheck disable=SC1091
    [[ $(source /etc/os-release && echo "$ID ${VERSION_ID:-}") =~ ^(debian 1[23]|ubuntu 24\.04)$ ]]
}

need_packages() {
    local group package wanted=() missing=() as_root=()
    for group in "$@"; do
        read -r -a missing <<<"$(packages_for "$group")"
        wanted+=("${missing[@]}")
    done
    if ! is_supported_system; then
        echo "Deaddrop installs packages only on Debian 12 and 13 and Ubuntu 24.04."
        echo "It needs a C++20 compiler, CMake 3.25, Qt 6.4, libgit2 1.5 and simdjson 3 or later. In Debian's names:"
        echo "${wanted[*]}" | fold -s -w 100 | sed 's/^/  /'
        echo "Install your system's equivalents. Trying to go on with what is here."
        return
    fi

    local installed
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
    missing=()
    for package in "${wanted[@]}"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
