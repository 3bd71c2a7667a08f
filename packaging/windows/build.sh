#!/usr/bin/env bash
# Cross-builds the programs and their tests into build/windows/program/bin, and packs the installer into
# build/packages. It runs on Debian 13. Usage: build.sh [--no-installer]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
packaging/windows/libraries.sh
program=build/windows/program
cmake --preset default -B $program --toolchain "$PWD/packaging/windows/toolchain.cmake" --log-level=WARNING
cmake --build $program
packaging/windows/stage.sh $program/bin
[[ ${1:-} != --no-installer ]] || exit 0

stage=$PWD/build/stage/windows
rm -rf "$stage"
cmake --install $program --prefix "$stage" --strip >/dev/null
packaging/windows/stage.sh "$stage/bin"
cp -r build/windows/libraries/share/licences "$stage/share"
rm "$stage"/share/licences/{git,googletest}
cp -rL /usr/share/common-licenses "$stage/share/licences"
cp LICENSE "$stage/share/licences/deaddrop"
for package in gcc-mingw-w64-base mingw-w64-common; do
    cp /usr/share/doc/$package/copyright "$stage/share/licences/$package"
done
if [[ -d build/stage/sandbox ]]; then
    install -D build/stage/sandbox/bin/deaddrop "$stage/lib/deaddrop/sandbox/deaddrop"
    cp -r build/stage/sandbox/licences "$stage/lib/deaddrop/sandbox"
else
    echo "This installer has no program for agents' kits. To include it, run ./dev sandbox first." >&2
fi

version=$(<VERSION)
mkdir -p build/packages
makensis -V2 -WX -DVERSION="$version" -DSTAGE="$stage" -DICON="$PWD/$program/deaddrop.ico" \
    -DOUTPUT="$PWD/build/packages/deaddrop-$version-setup.exe" packaging/windows/deaddrop.nsi
ls build/packages/*.exe
