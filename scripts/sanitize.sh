# shellcheck shell=bash
# Builds with sanitizers, each in a folder of its own under build/. They are not optimised, which keeps the builds short.

# fuzz [SECONDS]: each parser for that long, under the address and undefined-behaviour sanitizers.
fuzz() {
    local cases name
    cmake --preset default -B build/fuzz --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS_RELEASE=-gline-tables-only -DDEADDROP_FUZZ=ON -DDEADDROP_SANITIZE=address,undefined
    cmake --build build/fuzz --target fuzz
    for cases in tests/fuzz/cases/*; do
        name=${cases##*/}
        mkdir -p "build/fuzz/corpus/$name"
        FUZZ_TARGET=$name build/fuzz/bin/fuzz -max_total_time="${1:-60}" -max_len=4096 -timeout=10 \
            -artifact_prefix="build/fuzz/$name-" "build/fuzz/corpus/$name" "$cases" 2>"build/fuzz/$name.log" ||
            { tail -n 60 "build/fuzz/$name.log" && return 1; }
        echo "$name: $(tail -n 1 "build/fuzz/$name.log")"
    done
}

# The tests whose work spans threads, under the thread sanitizer.
check_threads() {
    cmake --preset default -B build/threads --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS_RELEASE=-gline-tables-only -DDEADDROP_SANITIZE=thread
    cmake --build build/threads --target thread-tests
    # Qt itself is not instrumented, so its own locks would be unseen.
    TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1 build/threads/bin/thread-tests
}
