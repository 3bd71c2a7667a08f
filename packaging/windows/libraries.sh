#!/usr/bin/env bash
# Cross-builds Qt and the other libraries for Windows into build/windows/libraries, on Debian 13.
# With arguments, it builds only those packages.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$PWD/build/windows
prefix=$work/libraries
toolchain=$PWD/packaging/windows/toolchain.cmake
target=x86_64-w64-mingw32ucrt
# shellcheck source=packaging/sources.sh
source packaging/sources.sh

with_cmake() {
    cmake -B ../build -G Ninja --toolchain "$toolchain" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -S . "$@"
    cmake --build ../build --parallel "$(nproc)"
    cmake --install ../build --strip
}

with_qt_cmake() {
    with_cmake -DBUILD_SHARED_LIBS=ON -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF "$@"
}

with_configure() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --host=$target --prefix="$prefix" \
        --enable-static --disable-shared "$@"
}

# one_file NAME: a library that is NAME.c and NAME.h.
one_file() {
    $target-gcc -O2 -c "$1.c"
    $target-ar rcs "$prefix/lib/lib$1.a" "$1.o"
    cp "$1.h" "$prefix/include"
}

build_zlib() {
    CHOST=$target ./configure --static --prefix="$prefix"
    make -j "$(nproc)" install
}

build_pcre2() { with_cmake -DPCRE2_BUILD_{PCRE2GREP,TESTS}=OFF; }
build_http_parser() { one_file http_parser; }
build_libdeflate() { with_cmake -DLIBDEFLATE_BUILD_{SHARED_LIB,GZIP}=OFF; }
build_simdjson() { with_cmake; }
build_googletest() { with_cmake -DCMAKE_CXX_STANDARD=20 -DCMAKE_CXX_FLAGS_RELEASE=-O0; }
build_md4c() { with_cmake -DBUILD_MD2HTML_EXECUTABLE=OFF; }
build_cli11() { with_cmake -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF; }
build_tl_expected() { with_cmake -DEXPECTED_BUILD_{TESTS,PACKAGE}=OFF; }
build_robin_map() { with_cmake; }

build_xxhash() {
    with_cmake -S cmake_unofficial -DXXHASH_BUILD_XXHSUM=OFF
    sed -i "s|^prefix=.*|prefix=$prefix|" "$prefix/lib/pkgconfig/libxxhash.pc"
}

build_libsodium() {
    autoreconf --install --force
    with_configure --disable-ssp
    make -j "$(nproc)" install
}

# Deaddrop reaches the network through Git, so libgit2 needs no TLS or SSH.
build_libgit2() {
    with_cmake -DBUILD_{TESTS,CLI}=OFF -DUSE_{HTTPS,SSH,NTLMCLIENT}=OFF -DUSE_HTTP_PARSER=http-parser \
        -DREGEX_BACKEND=pcre2 -DCMAKE_C_FLAGS=-DPCRE2_STATIC
}

build_icu() {
    local part
    cd source
    # A cross-build wants a native one beside it, though only for tools that are not used here.
    mkdir ../native
    (cd ../native && ../source/configure && make config/icucross.{mk,inc})
    with_configure --with-cross-build="$PWD/../native" --disable-dyload \
        CPPFLAGS="$(echo -DUCONFIG_NO_{COLLATION,FORMATTING,TRANSLITERATION,REGULAR_EXPRESSIONS,BREAK_ITERATION,IDNA,SERVICE}=1)"
    mkdir -p lib
    for part in common i18n; do
        make -C "$part" -j "$(nproc)" install
    done
    make config/icu-{uc,i18n}.pc
    cp config/icu-{uc,i18n}.pc "$prefix/lib/pkgconfig"
    # Those files name the libraries without the s of a static build.
    for part in uc in; do
        mv "$prefix/lib/libsicu$part.a" "$prefix/lib/libicu$part.a"
    done
    icu_data $target-gcc libicudt.a confusables.cfu cnvalias.icu ibm-5348_P100-1997.cnv
}

# Debian leaves out Wintab, so there are no tablet events. Windows draws with Direct3D, and needs no OpenGL.
build_qt6_base() {
    with_qt_cmake -DFEATURE_optimize_size=ON -DINPUT_opengl=no -DFEATURE_schannel=ON \
        -DFEATURE_{tabletevent,sql,dbus,printsupport,xml,concurrent,icu,openssl,vulkan,pkg_config,direct2d1_1,system_zlib}=OFF
}

# It must see Qt's own zlib, and not libgit2's.
build_qt6_svg() { with_qt_cmake -DCMAKE_CXX_FLAGS="-I$prefix/include/QtZlib"; }
build_qt6_imageformats() { with_qt_cmake -DFEATURE_tiff=OFF; }

build_qt6_declarative() {
    with_qt_cmake -DFEATURE_quickcontrols2_{fusion,imagine,material,universal,macos,ios,windows,fluentwinui3}=OFF \
        -DFEATURE_qml_{debug,profiler,preview,xmllistmodel}=OFF -DFEATURE_quick_{designer,particles,canvas,sprite}=OFF
}

# Only the parts that lay a graph out with dot. They take regular expressions from PCRE2.
build_graphviz() {
    local part
    mkdir ../include
    cp "$prefix/include/pcre2posix.h" ../include/regex.h
    # Its headers take every build for Windows to be a DLL.
    grep -rlZ __declspec lib plugin | xargs -0 sed -i -E -e '/define\s+extern\s+__declspec/d' \
        -e 's/(_API\s+)__declspec.*/\1extern/; s/__declspec *\(dllimport\) *(lt_symlist_t)/extern \1/' \
        -e 's/__declspec *\(dll(im|ex)port\)//'
    ./autogen.sh NOCONFIG
    with_configure --disable-{ltdl,swig,tcl} --without-{expat,x,qt,libgd,pangocairo,freetype2,fontconfig,ortho} \
        CFLAGS="-O2 -std=gnu11 -fpermissive -fcommon -w" CPPFLAGS="-I$PWD/../include -DPCRE2_STATIC"
    for part in lib/{cdt,cgraph,pathplan,xdot,pack,label,common,gvc,dotgen} plugin/dot_layout; do
        make -C "$part" -j "$(nproc)" install
    done
    echo "Libs.private: -lpathplan -lxdot -lpcre2-posix -lpcre2-8 -lz" >>"$prefix/lib/pkgconfig/libgvc.pc"
}

# Its grammars are indexed by a tool of its own, which has to run here.
build_kf6_syntax_highlighting() {
    # The build machine's Qt could unpack Zstandard, but this one cannot.
    sed -i 's/Qt6::rcc /&--no-zstd /' data/CMakeLists.txt
    cmake -S . -B ../native -G Ninja -DBUILD_TESTING=OFF -DKSYNTAXHIGHLIGHTING_USE_GUI=OFF
    cmake --build ../native --target katehighlightingindexer
    with_cmake -DBUILD_SHARED_LIBS=ON -DECM_DIR=/usr/share/ECM/cmake -DNO_STANDARD_PATHS=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6{Quick,Widgets}=ON \
        -DKATEHIGHLIGHTINGINDEXER_EXECUTABLE="$PWD/../native/bin/katehighlightingindexer" \
        -DQt6LinguistTools_DIR=/usr/lib/x86_64-linux-gnu/cmake/Qt6LinguistTools
}

# For the tests, and not shipped: Git's built-in commands, without HTTP.
build_git() {
    make -j "$(nproc)" git.exe uname_S=MINGW MSYSTEM=MINGW64 CC=$target-gcc AR=$target-ar RC="$target-windres -O coff" \
        CFLAGS="-O1 -w -fpermissive" ZLIB_PATH="$prefix" NO_{OPENSSL,CURL,EXPAT,ICONV,GETTEXT}=1 \
        USE_{LIBPCRE,NED_ALLOCATOR}= HAVE_LIBCHARSET_H= NEEDS_LIBICONV= LDFLAGS=-static
    install -D git.exe "$prefix/git/bin/git.exe"
}

if (($# == 0)); then
    set -- qt6-base zlib pcre2 http-parser libgit2 libsodium xxhash libdeflate simdjson icu cli11 tl-expected robin-map \
        googletest git md4c graphviz qt6-{svg,declarative,imageformats} kf6-syntax-highlighting
fi
for package in "$@"; do
    library "$package"
done
