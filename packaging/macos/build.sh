#!/usr/bin/env bash
# Builds, tests and packs the app bundle and its disk image, with Homebrew.
# Set SIGN_AS to a Developer ID to sign with it; otherwise the signature is ad hoc.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
brew install cmake ninja pkgconf jq qt extra-cmake-modules libgit2 simdjson libsodium icu4c cli11 tl-expected xxhash \
    robin-map libdeflate md4c graphviz librsvg

# Homebrew has no KSyntaxHighlighting.
prefix=$PWD/build/kf6
if [[ ! -d $prefix ]]; then
    git clone --depth 1 --branch v6.13.0 https://invent.kde.org/frameworks/syntax-highlighting.git "$prefix-source"
    cmake -S "$prefix-source" -B "$prefix-build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
        -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix"
    cmake --build "$prefix-build" --target install
fi
cmake --preset default -DCMAKE_PREFIX_PATH="$prefix;$(brew --prefix icu4c)"
cmake --build build
ctest --preset default --no-tests=error

version=$(build/bin/deaddrop --version | grep -o '[0-9][0-9.]*')
image=build/stage/macos
app=$PWD/$image/Deaddrop.app
rm -rf $image
mkdir -p "$app"/Contents/{MacOS,Resources} build/deaddrop.iconset build/packages
cp build/bin/deaddrop{,-desktop,-highlight,-layout} "$app/Contents/MacOS"
cp LICENSE "$app/Contents/Resources"
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
for size in 16 32 128 256 512; do
    rsvg-convert -w $size resources/deaddrop.svg >"build/deaddrop.iconset/icon_${size}x$size.png"
done
iconutil --convert icns --output "$app/Contents/Resources/deaddrop.icns" build/deaddrop.iconset
macdeployqt "$app" -qmldir=qml -executable="$app"/Contents/MacOS/deaddrop{,-highlight,-layout}
codesign --force --deep --sign "${SIGN_AS:--}" "$app"
PATH=$app/Contents/MacOS:$PATH packaging/mainjob.sh --no-window
ln -s /Applications $image/Applications
hdiutil create -volname Deaddrop -srcfolder $image -ov -format UDZO "build/packages/deaddrop-$version.dmg"
