#!/usr/bin/env bash
# Copies beside the programs in a folder all that they need from Qt and the compiler. Usage: stage.sh FOLDER
set -euo pipefail
bin=$(realpath "$1")
libraries=$PWD/build/windows/libraries
target=x86_64-w64-mingw32ucrt

if [[ -f $bin/deaddrop-desktop.exe ]]; then
    mapfile -t parts < <(
        cd "$libraries"
        ls plugins/platforms/qwindows.dll plugins/imageformats/q{svg,jpeg,gif,webp}.dll plugins/tls/qschannelbackend.dll \
            plugins/styles/*.dll
        find qml/{QML,QtQml/{.,Models,WorkerScript},Qt/labs/folderlistmodel} qml/QtQuick/{.,Layouts,Shapes,Templates,Window} \
            qml/QtQuick/Controls/{.,impl,Basic,Basic/impl} qml/QtQuick/Dialogs/{.,quickimpl,quickimpl/qml} \
            -maxdepth 1 -type f ! -name '*.qmltypes'
    )
    (cd "$libraries" && cp --parents --update "${parts[@]}" "$bin")
    printf '[Paths]\nPrefix = .\nPlugins = plugins\nQmlImports = qml\n' >"$bin/qt.conf"
fi

# Each library that something here names, until none is new. The others are Windows' own.
for ((added = 1; added > 0; )); do
    added=0
    while read -r name; do
        for source in "$libraries/bin/$name" "$($target-g++ -print-file-name="$name")"; do
            if [[ -f $source && $source -nt $bin/$name ]]; then
                $target-strip -o "$bin/$name" "$source"
                added=1
            fi
        done
    done < <(find "$bin" \( -name '*.exe' -o -name '*.dll' \) -exec $target-objdump -p {} + |
        awk '$1 == "DLL" && $2 == "Name:" { print $3 }' | sort -u)
done
