#!/usr/bin/env bash
# Makes a tarball that runs from any folder. Usage: tarball.sh VERSION OUTPUT_FOLDER
set -euo pipefail
umask 022
name=deaddrop-$1-linux-$(uname -m)
root=$PWD/build/stage/$name
qt=$(dirname "$(realpath "$(ldd build/bin/deaddrop | awk '/libQt6Core/ { print $3 }')")")/qt6
# These must match the system's C library or its graphics drivers, so they come from there.
from_system='/(ld-linux|lib(c|m|dl|pthread|rt|resolv|stdc\+\+|gcc_s|X11|X11-xcb|xcb|drm|gbm|wayland-[a-z]+)\.so)'

rm -rf "$root"
cmake --install build --prefix "$root" --strip >/dev/null
mkdir -p "$root"/{lib,licences}
printf '[Paths]\nPrefix = ..\nPlugins = plugins\nQmlImports = qml\n' >"$root/bin/qt.conf"
mapfile -t bundled < <(
    cd "$qt"
    ls plugins/platforms/libq{xcb,offscreen,wayland-generic}.so plugins/imageformats/libq{svg,jpeg,gif,webp}.so \
        plugins/tls/libqopensslbackend.so plugins/xcbglintegrations/* plugins/wayland-shell-integration/libxdg-shell.so \
        plugins/platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    find qml/QtQml/{.,Models,WorkerScript} qml/Qt/labs/folderlistmodel qml/QtQuick/{.,Layouts,Shapes,Templates,Window} \
        qml/QtQuick/Controls/{.,impl,Basic,Basic/impl} qml/QtQuick/Dialogs/{.,quickimpl,quickimpl/qml} \
        -maxdepth 1 -type f ! -name '*.qmltypes'
)
(cd "$qt" && cp --parents "${bundled[@]}" "$root")
mapfile -t libraries < <(
    { find "$root"/{plugins,qml} -name '*.so'; ls build/bin/deaddrop{,-desktop,-highlight,-layout}; } | xargs ldd |
        awk '$3 ~ /^\// { print $3 }' | sort -u | grep -Ev "$from_system"
)
cp --dereference "${libraries[@]}" "$root/lib"
find "$root" -type f \( -name '*.so*' -o -path '*/bin/deaddrop*' \) | while read -r file; do
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="$(dirname "$file")" "$root/lib")" "$file"
done

install -D build/stage/sandbox/bin/deaddrop "$root/lib/deaddrop/sandbox/deaddrop"
cp -r build/stage/sandbox/licences "$root/lib/deaddrop/sandbox"
cp LICENSE "$root/licences/deaddrop"
cp -rL /usr/share/common-licenses "$root/licences"
{
    # Where /usr is merged, dpkg may know a file by either name.
    { realpath "${libraries[@]}" "${bundled[@]/#/$qt/}" | sed 'p; s|^/usr||' | xargs dpkg --search 2>/dev/null || true; } | cut -d : -f 1
    printf '%s\n' libcli11-dev libexpected-dev robin-map-dev
} | sort -u | while read -r package; do
    cp "/usr/share/doc/$package/copyright" "$root/licences/$package"
    dpkg-query --show --showformat='${Package}: Debian source package ${source:Package} ${source:Version}\n' "$package"
done >"$root/licences/SOURCES"
tar --create --gzip --owner=0 --group=0 --file "$2/$name.tar.gz" --directory "$root/.." "$name"
