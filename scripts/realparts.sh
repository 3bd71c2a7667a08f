# shellcheck shell=bash
# ./dev real: the tests in tests/real, with Gitea, sandbox-runtime and the four clients.

install_real_parts() {
    need_packages real
    if [[ ! -x build/real/bin/gitea ]]; then
        command -v micromamba >/dev/null || {
            echo "Gitea and Node.js 22 come from conda-forge, so install micromamba first." >&2
            return 1
        }
        micromamba create --yes --quiet --prefix "$PWD/build/real/conda" --channel conda-forge gitea=1.25.5 'nodejs=22.*'
        mkdir -p build/real/bin
        ln -sf ../conda/bin/{node,npm,gitea} build/real/bin
    fi
    if [[ ! tests/real/node_modules/.package-lock.json -nt tests/real/package-lock.json ]]; then
        PATH=$PWD/build/real/bin:$PATH npm ci --prefix tests/real --no-audit --no-fund --loglevel=error
    fi
}

# Runs a command as an ordinary user, with an empty environment, no network but loopback, and a process namespace
# that ends with it.
in_closed_room() {
    # shellcheck disable=SC2016
    unshare --map-user=1000 --map-group=1000 --keep-caps --net --pid --fork --kill-child --mount-proc \
        sh -c 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && setpriv --ambient-caps=-all --inh-caps=-all env -i "$@"; exit $?' sh "$@"
}

# test_real_parts BIN [TOPIC...]
test_real_parts() {
    local bin=$1 topic
    shift
    (($# > 0)) || set -- agents gatekeepers window
    for topic in "$@"; do
        in_closed_room "PATH=$PWD/tests/real/node_modules/.bin:$PWD/build/real/bin:/usr/bin:/bin" "DEADDROP=$bin/deaddrop" \
            node --test-reporter=spec "tests/real/$topic.test.js"
    done
}
