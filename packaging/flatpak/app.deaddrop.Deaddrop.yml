id: app.deaddrop.Deaddrop
runtime: org.kde.Platform
runtime-version: "6.11"
sdk: org.kde.Sdk
command: deaddrop-desktop
finish-args:
  - --share=network
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=ssh-auth
  - --device=dri
  # For repositories, and for ~/.local/share/deaddrop, which it shares with a gatekeeper's program on the host.
  - --filesystem=home
  - --talk-name=org.kde.StatusNotifierWatcher
  - --talk-name=org.freedesktop.Notifications
build-options:
  # CMake 4 refuses the oldest version that some of these ask for, and lib64 is not searched.
  env: { CMAKE_POLICY_VERSION_MINIMUM: "3.5" }
  libdir: /app/lib
cleanup: [/include, /lib/cmake, /lib/pkgconfig, /share/cmake, "*.a", "*.la"]
modules:
  # The runtime has no Git.
  - name: git
    no-autogen: true
    make-args: &git [prefix=/app, NO_TCLTK=1, NO_PERL=1, NO_GETTEXT=1, INSTALL_SYMLINKS=1]
    make-install-args: *git
    sources: [{ type: git, url: "https://github.com/git/git.git", tag: v2.47.3 }]
  - name: libgit2
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_TESTS=OFF, -DBUILD_CLI=OFF]
    sources: [{ type: git, url: "https://github.com/libgit2/libgit2.git", tag: v1.9.0 }]
  - name: libsodium
    sources: [{ type: git, url: "https://github.com/jedisct1/libsodium.git", tag: 1.0.20-RELEASE }]
  - name: simdjson
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DBUILD_SHARED_LIBS=ON]
    sources: [{ type: git, url: "https://github.com/simdjson/simdjson.git", tag: v3.12.3 }]
  - name: cli11
    buildsystem: cmake-ninja
    config-opts: [-DCLI11_BUILD_TESTS=OFF, -DCLI11_BUILD_EXAMPLES=OFF]
    sources: [{ type: git, url: "https://github.com/CLIUtils/CLI11.git", tag: v2.4.2 }]
  - name: expected
    buildsystem: cmake-ninja
    config-opts: [-DEXPECTED_BUILD_TESTS=OFF]
    sources: [{ type: git, url: "https://github.com/TartanLlama/expected.git", tag: v1.1.0 }]
  - name: robin-map
    buildsystem: cmake-ninja
    sources: [{ type: git, url: "https://github.com/Tessil/robin-map.git", tag: v1.4.0 }]
  - name: xxhash
    no-autogen: true
    make-install-args: [PREFIX=/app]
    sources: [{ type: git, url: "https://github.com/Cyan4973/xxHash.git", tag: v0.8.3 }]
  - name: libdeflate
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_BUILD_TYPE=Release]
    sources: [{ type: git, url: "https://github.com/ebiggers/libdeflate.git", tag: v1.23 }]
  - name: md4c
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_BUILD_TYPE=Release]
    sources: [{ type: git, url: "https://github.com/mity/md4c.git", tag: release-0.5.2 }]
  - name: graphviz
    config-opts: [--disable-swig, --without-qt, --without-x]
    sources: [{ type: git, url: "https://gitlab.com/graphviz/graphviz.git", tag: 12.2.1 }]
  - name: deaddrop
    buildsystem: cmake-ninja
    builddir: true
    config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_UNITY_BUILD=ON, -DDEADDROP_TESTS=OFF]
    sources: [{ type: dir, path: ../.., skip: [build, .cache, .git, tests] }]
