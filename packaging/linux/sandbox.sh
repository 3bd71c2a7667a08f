#!/usr/bin/env bash
# Makes the archive for sandboxes: the command line as one file, which needs only the C library. It runs wherever
# that is at least as new as this machine's. Usage: sandbox.sh VERSION OUTPUT_FOLDER
set -euo pipefail
umask 022
name=deaddrop-$1-sandbox-linux-$(uname -m)
work=$PWD/build/sandbox
prefix=$work/libraries
system=/usr/lib/$(gcc -print-multiarch)
# shellcheck source=packaging/sources.sh
source packaging/sources.sh
export CFLAGS="-ffunction-sections -fdata-sections" PKG_CONFIG_PATH=$prefix/lib/pkgconfig
export CXXFLAGS=$CFLAGS

with_cmake() {
    cmake -S . -B ../build -G Ninja -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build ../build --parallel "$(nproc)" --target install
}

build_simdjson() { with_cmake; }

# Deaddrop reaches the network through Git, so libgit2 needs no TLS or SSH.
build_libgit2() {
    with_cmake -DBUILD_{TESTS,CLI}=OFF -DUSE_{HTTPS,SSH,NTLMCLIENT}=OFF -DUSE_HTTP_PARSER=system -DREGEX_BACKEND=regcomp
}

# Only its data. The code is Debian's static libraries.
build_icu() {
    cd source
    icu_data gcc libicudata.a confusables.cfu cnvalias.icu ibm-5348_P100-1997.cnv
}

build_qt6_base() {
    with_cmake -DFEATURE_{gui,widgets,network,sql,dbus,xml,concurrent,testlib,icu,glib,zstd,openssl,pkg_config}=OFF \
        -DFEATURE_system_{zlib,pcre2,doubleconversion,libb2}=OFF -DFEATURE_{library,mimetype,androiddeployqt}=OFF \
        -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF
}

# Debian's static libraries go where they are found before its shared ones.
mkdir -p "$prefix/lib/pkgconfig"
ln -sf "$system"/lib{sodium,xxhash,deflate,icuuc,icui18n,z,http_parser}.a "$prefix/lib"
for package in libsodium libxxhash libdeflate icu-uc icu-i18n zlib; do
    sed "s|^libdir *=.*|libdir=$prefix/lib|" "$system/pkgconfig/$package.pc" >"$prefix/lib/pkgconfig/$package.pc"
done
for package in simdjson libgit2 icu qt6-base; do
    library $package
done

cmake --preset default -B "$work/program" --log-level=WARNING -DDEADDROP_{DESKTOP,TESTS}=OFF \
    -DCMAKE_PREFIX_PATH="$prefix" -DPKG_CONFIG_ARGN=--static \
    -DCMAKE_EXE_LINKER_FLAGS="-static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed"
cmake --build "$work/program"

root=$PWD/build/stage/sandbox
rm -rf "$root"
install -D --strip "$work/program/bin/deaddrop" "$root/bin/deaddrop"
if readelf --dynamic "$root/bin/deaddrop" | grep NEEDED | grep -Ev '\[(libc|libm|ld-linux[^.]*)\.so'; then
    echo "The program for sandboxes needs more than the C library." >&2
    exit 1
fi
cp -r "$prefix/share/licences" "$root"
cp LICENSE "$root/licences/deaddrop"
cp -rL /usr/share/common-licenses "$root/licences"
for package in lib{sodium,xxhash,deflate,http-parser,cli11,expected}-dev zlib1g-dev robin-map-dev libstdc++6; do
    cp "/usr/share/doc/$package/copyright" "$root/licences/$package"
done
tar --create --gzip --owner=0 --group=0 --file "$2/$name.tar.gz" --directory "$root" --transform "s|^|$name/|" bin licences
