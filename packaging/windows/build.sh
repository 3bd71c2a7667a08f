#!/usr/bin/env bash
# Builds, tests and packs the installer, in an MSYS2 UCRT64 shell.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
packages=(gcc cmake ninja pkgconf nsis jq qt6-{base,declarative,svg,tools,imageformats} syntax-highlighting
    libgit2 simdjson libsodium icu cli11 tl-expected xxhash robin-map libdeflate md4c graphviz)
pacman --sync --needed --noconfirm git "${packages[@]/#/$MINGW_PACKAGE_PREFIX-}"
cmake --preset default
cmake --build build
ctest --preset default --no-tests=error

stage=$PWD/build/stage/windows
rm -rf "$stage"
cmake --install build --prefix "$stage" --strip
windeployqt6 --qmldir qml --no-translations "$stage/bin/deaddrop-desktop.exe"
find "$stage" -name '*.exe' -o -name '*.dll' | while read -r file; do ldd "$file"; done |
    awk -v prefix="$MINGW_PREFIX/" 'index($3, prefix) == 1 { print $3 }' | sort -u | xargs cp --target-directory "$stage/bin"
cp -r "$MINGW_PREFIX/share/licenses" "$stage/share/licences"
cp LICENSE "$stage/share/licences/deaddrop"
env PATH="$stage/bin:$(dirname "$(command -v git)"):$(dirname "$(command -v jq)")" bash packaging/mainjob.sh --no-window

version=$(build/bin/deaddrop --version | grep -o '[0-9][0-9.]*')
mkdir -p build/packages
makensis -DVERSION="$version" -DSTAGE="$(cygpath -w "$stage")" \
    -DOUTPUT="$(cygpath -wa "build/packages/deaddrop-$version-setup.exe")" packaging/windows/deaddrop.nsi
