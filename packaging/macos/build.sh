#!/usr/bin/env bash
# Builds, tests and packs the app bundle and its disk image, with Homebrew.
# Set SIGN_AS to a Developer ID to sign with it; otherwise the signature is ad hoc.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
brew install cmake ninja pkgconf ccache qt{base,declarative,svg,tools,imageformats} extra-cmake-modules libgit2 simdjson \
    libsodium icu4c cli11 tl-expected xxhash robin-map libdeflate md4c graphviz librsvg googletest

# Homebrew has no KSyntaxHighlighting. Its own QML plug-in is not wanted.
prefix=$PWD/build/kf6
if [[ ! -d $prefix ]]; then
    git clone --depth 1 --branch v6.13.0 https://invent.kde.org/frameworks/syntax-highlighting.git "$prefix-source"
    cmake -S "$prefix-source" -B "$prefix-build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
        -DBUILD_SHARED_LIBS=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_NAME_DIR="$prefix/lib"
    cmake --build "$prefix-build" --target install
fi
cmake --preset default -DCMAKE_PREFIX_PATH="$prefix;$(brew --prefix icu4c)" \
    -DCMAKE_EXE_LINKER_FLAGS=-Wl,-headerpad_max_install_names
cmake --build build
ctest --preset default --no-tests=error

version=$(<VERSION)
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
# Homebrew's Qt is in several formulae, whose frameworks meet only in its shared folder.
macdeployqt "$app" -qmldir=qml -libpath="$(brew --prefix)/lib" -executable="$app"/Contents/MacOS/deaddrop{,-highlight,-layout}
codesign --force --deep --sign "${SIGN_AS:--}" "$app"
ln -s /Applications $image/Applications
hdiutil create -volname Deaddrop -srcfolder $image -ov -format UDZO "build/packages/deaddrop-$version.dmg"
