# shellcheck shell=bash
# Builds with sanitizers, each in a folder of its own under build/.

# fuzz [SECONDS]: each parser for that long, under the address and undefined-behaviour sanitizers.
fuzz() {
    cmake --preset default -B build/fuzz --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -gline-tables-only" -DDEADDROP_FUZZ=ON -DDEADDROP_SANITIZE=address,undefined
    cmake --build build/fuzz --target fuzz
    export -f fuzz_one
    # shellcheck disable=SC2016
    find tests/fuzz/cases -mindepth 1 -maxdepth 1 -printf '%f\n' | sort |
        xargs -P "$(getconf _NPROCESSORS_ONLN)" -I {} bash -c 'fuzz_one "$@"' _ {} "${1:-60}"
}

# fuzz_one NAME SECONDS
fuzz_one() {
    mkdir -p "build/fuzz/corpus/$1"
    FUZZ_TARGET=$1 build/fuzz/bin/fuzz -max_total_time="$2" -max_len=4096 -timeout=10 \
        -artifact_prefix="build/fuzz/$1-" "build/fuzz/corpus/$1" "tests/fuzz/cases/$1" 2>"build/fuzz/$1.log" ||
        { tail -n 60 "build/fuzz/$1.log" && return 1; }
    echo "$1: $(tail -n 1 "build/fuzz/$1.log")"
}

# The tests whose work spans threads, under the thread sanitizer.
check_threads() {
    cmake --preset default -B build/threads --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -gline-tables-only" -DDEADDROP_SANITIZE=thread
    cmake --build build/threads --target thread-tests
    # Qt itself is not instrumented, so its own locks would be unseen.
    TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1 build/threads/bin/thread-tests 80000
}
