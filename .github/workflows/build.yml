name: Build
on: [push, pull_request]
permissions:
  contents: read
# Each package is tried in a job or a root of its own, which has nothing of the one that built it.
jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/deaddrop
          key: ubuntu-${{ github.sha }}
          restore-keys: ubuntu-
      - run: .ci/run

  debian-12:
    runs-on: ubuntu-24.04
    # For the tests' sandboxes and the clean roots.
    container: { image: "debian:12", options: --privileged --init }
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq git ca-certificates zstd
          git config --system safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with: { node-version: 22 }
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/deaddrop
            build/sandbox/libraries
          key: debian-12-${{ github.sha }}
          restore-keys: debian-12-
      - run: .ci/run
      - run: ./dev try-packages
      - uses: actions/upload-artifact@v7
        with: { name: linux, path: build/packages }
      - uses: actions/upload-artifact@v7
        with: { name: sandbox-program, path: build/stage/sandbox }

  windows-build:
    needs: debian-12
    runs-on: ubuntu-24.04
    container: { image: "debian:13", options: --init }
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git ca-certificates zstd
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            build/windows/libraries
          key: windows-${{ github.sha }}
          restore-keys: windows-
      - uses: actions/download-artifact@v8
        with: { name: sandbox-program, path: build/stage/sandbox }
      - run: ./dev windows
      - run: ./dev wine
      - uses: actions/upload-artifact@v7
        with: { name: windows, path: build/packages }
      - uses: actions/upload-artifact@v7
        with: { name: windows-tests, path: build/windows/program/bin }
  windows:
    needs: windows-build
    runs-on: windows-2025
    defaults: { run: { shell: bash } }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with: { name: windows, path: build/packages }
      - run: chmod +x build/packages/*.exe && packaging/windows/try.sh build/packages/*-setup.exe
      - uses: actions/download-artifact@v8
        with: { name: windows-tests, path: build/windows/program/bin }
      - run: build/windows/program/bin/core-tests.exe '--gtest_filter=Systems*'

  macos-build:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: ~/Library/Caches/ccache
          key: macos-${{ github.sha }}
          restore-keys: macos-
      - run: packaging/macos/build.sh
      - uses: actions/upload-artifact@v7
        with: { name: macos, path: build/packages }
  macos:
    needs: macos-build
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with: { name: macos, path: build/packages }
      - run: packaging/macos/try.sh build/packages/*.dmg

  flatpak-build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: build/flatpak-state
          key: flatpak-${{ hashFiles('packaging/flatpak/*.yml') }}
      - run: |
          sudo apt-get update
          sudo apt-get install -y flatpak-builder elfutils
          flatpak remote-add --user flathub https://dl.flathub.org/repo/flathub.flatpakrepo
          flatpak-builder --user --install-deps-from=flathub --state-dir=build/flatpak-state \
            --repo=build/flatpak-repo build/flatpak packaging/flatpak/app.deaddrop.Deaddrop.yml
          flatpak build-bundle --runtime-repo=https://dl.flathub.org/repo/flathub.flatpakrepo \
            build/flatpak-repo build/deaddrop.flatpak app.deaddrop.Deaddrop
      - uses: actions/upload-artifact@v7
        with: { name: flatpak, path: build/deaddrop.flatpak }
  flatpak:
    needs: flatpak-build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with: { name: flatpak, path: build }
      - run: |
          sudo apt-get update
          sudo apt-get install -y flatpak xvfb dbus-daemon
          flatpak remote-add --user flathub https://dl.flathub.org/repo/flathub.flatpakrepo
          dbus-run-session xvfb-run -a packaging/flatpak/try.sh build/deaddrop.flatpak
