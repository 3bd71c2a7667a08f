# shellcheck shell=bash
# The slow checks of the gate. Each builds another copy of the source, unoptimised, in a folder under build/.

released_commit=a89c64f

# Builds the released command line, and has it share boards with this version.
check_beside_released() {
    if [[ ! -x build/released/build/bin/deaddrop ]]; then
        mkdir -p build/released
        git archive "$released_commit" | tar -x -C build/released
        env -C build/released cmake --preset default --log-level=WARNING -DCMAKE_CXX_FLAGS_RELEASE= \
            -DDEADDROP_DESKTOP=OFF -DDEADDROP_TESTS=OFF
        cmake --build build/released/build --target deaddrop
    fi
    RELEASED_PROGRAM=$PWD/build/released/build/bin/deaddrop build/bin/core-tests --gtest_filter='Released.*'
}

# Makes each change of tests/gate/guards.txt in turn, and fails unless the test that it names then fails.
check_guards() {
    local copy=build/guards test file guard instead source unnoticed=0
    mkdir -p $copy
    cp -a -u CMakeLists.txt CMakePresets.json cmake packaging resources src tests $copy
    # A run that was cut short leaves a guard removed.
    grep -v '^#' tests/gate/guards.txt | cut -f2 | xargs -I{} cp src/{} $copy/src/{}
    env -C $copy cmake --preset default --log-level=WARNING -DCMAKE_CXX_FLAGS_RELEASE= -DDEADDROP_DESKTOP=OFF
    while IFS=$'\t' read -r test file guard instead; do
        source=$(<"src/$file")
        [[ $source == *"$guard"* ]] || { echo "src/$file no longer has: $guard" && return 1; }
        echo "${source/"$guard"/"$instead"}" >"$copy/src/$file"
        cmake --build $copy/build --target core-tests >$copy/build.log || { cat $copy/build.log && return 1; }
        cp "src/$file" "$copy/src/$file"
        if $copy/build/bin/core-tests --gtest_filter="*.$test" >"$copy/$test.log" 2>&1 </dev/null; then
            echo "UNNOTICED by $test: $guard"
            unnoticed=1
        else
            echo "noticed by $test: $guard"
        fi
    done < <(grep -v '^#' tests/gate/guards.txt)
    return $unnoticed
}
