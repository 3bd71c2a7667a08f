name: Build
on: [push, pull_request]
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: build/packages }
  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with: { msystem: UCRT64, update: true }
      - run: packaging/windows/build.sh
        shell: msys2 {0}
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: build/packages }
  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - run: packaging/macos/build.sh
      - uses: actions/upload-artifact@v4
        with: { name: macos, path: build/packages }
  flatpak:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: |
          sudo apt-get update
          sudo apt-get install -y flatpak-builder elfutils
          flatpak remote-add --user flathub https://dl.flathub.org/repo/flathub.flatpakrepo
          flatpak-builder --user --install-deps-from=flathub --state-dir=build/flatpak-state \
            --repo=build/flatpak-repo build/flatpak packaging/flatpak/app.deaddrop.Deaddrop.yml
          flatpak build-bundle build/flatpak-repo build/deaddrop.flatpak app.deaddrop.Deaddrop
      - uses: actions/upload-artifact@v4
        with: { name: flatpak, path: build/deaddrop.flatpak }
