# shellcheck shell=bash
# ./dev windows and ./dev web. ./dev reads this file.
: "${root:?}" "${llvm:?}" "${build_packages:?}" "${test_packages:?}"
: "${port_packages:?}" "${windows_packages:?}" "${web_packages:?}"

build_preset() {
    cmake -S "$root" --preset "$1" --log-level=WARNING -Wno-deprecated >/dev/null
    cmake --build "$root/build/$1" --parallel "$(nproc)" --target "$2"
}

# Lints the sources that only this build has: tidy_port PRESET FOLDER [FLAG...]
tidy_port() {
    sed -Ei 's/ (-fno-ipa-ra|-Wno-subobject-linkage|-Wa,-mbig-obj|-sSUPPORT_LONGJMP=wasm)//g' \
        "$root/build/$1/compile_commands.json" # clang does not know these flags.
    find "$root/build/$1/viewer" -name "unity_$2_*.cxx" -print0 |
        xargs -0 -n 1 -P "$(nproc)" "clang-tidy-$llvm" --quiet -p "$root/build/$1" "${@:3}"
}

# Debian's own Python has the modules that apt installs.
run_port_tests() {
    (cd "$root/tests/ports" && PYTHONPATH=../end_to_end /usr/bin/python3 -B "test_$1.py")
}

build_windows() {
    install "${windows_packages[@]}"
    build_gmp "$root/build/windows" --host=x86_64-w64-mingw32 \
        CC=x86_64-w64-mingw32-gcc-posix CXX=x86_64-w64-mingw32-g++-posix
    build_preset windows bundle
    echo "Built build/windows/graze.exe and build/windows/graze-windows.zip"
}

test_windows() {
    build_preset windows all
    export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
    export LC_ALL=C.UTF-8 # Wine reads the names of files by it.
    xvfb-run --auto-servernum sh -c 'wineboot --init && wineserver --wait'
    # Wine has no font for Chinese, and Graze looks for that of Windows.
    cp /usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf "$WINEPREFIX/drive_c/windows/Fonts/msyh.ttc"
    # The server would otherwise end between two tests, and at times just as the next one connects.
    # Its services are started first, as they would keep the pipes of the test that started them.
    wineserver --persistent
    trap 'wineserver --kill || true' EXIT
    # shellcheck disable=SC2016 # The inner shell expands it.
    GRAZE_TEST_STRIDE=7 GRAZE_RANDOM_ACTIONS=100 xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' \
        sh -c 'wine cmd /c exit >/dev/null 2>&1; "$@"' - \
        ctest --test-dir "$root/build/windows" --output-on-failure --no-tests=error --parallel "$(nproc)"
    wineserver --kill
    wineserver --wait
    run_port_tests windows
    tidy_port windows windows
}

build_web() {
    install "${web_packages[@]}"
    use_emscripten
    # WebAssembly has 64-bit arithmetic, though its long has 32 bits, and graze::exact needs limbs of 64.
    # configure cannot tell its format of doubles, and GMP's code for an unknown one is wrong with such limbs.
    build_gmp "$root/build/wasm" --build="$(gcc -dumpmachine)" --host=none --disable-assembly limb=longlong \
        CC=emcc CXX=em++ AR=emar RANLIB=emranlib NM=llvm-nm CFLAGS=-O2 'CXXFLAGS=-O2 -fwasm-exceptions' \
        'gmp_cv_c_double_format=IEEE little endian'
    build_preset wasm bundle
    echo "Built build/web/index.html. To use it at http://localhost:8000/: python3 -m http.server -d build/web"
}

test_web() {
    run_port_tests web
    local flags
    read -ra flags < <(em++ -fwasm-exceptions --cflags)
    tidy_port wasm web "${flags[@]/#/--extra-arg=}"
}

# A digest of the files that a port depends on most. ports/passed.txt has those with which each last passed.
port_digest() {
    local other=(':!*windows*' ':!*/desktop/*')
    [[ $1 == web ]] || other=(':!*web*' ':!*browser*')
    (cd "$root" && tracked cmake ports shaders web viewer/CMakeLists.txt viewer/platform viewer/gl tests/ports \
        ':!ports/passed.txt' ':!*/posix/*' "${other[@]}" | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -c 1-32)
}

# port windows|web [build]. A subshell keeps each toolchain's variables to itself.
port() (
    install "${build_packages[@]}" "${test_packages[@]}" "${port_packages[@]}"
    local digest others
    digest=$(port_digest "$1")
    if [[ ${2:-} != build && -z ${GRAZE:-} ]]; then # Their answers are held against those of the Linux build.
        build graze seeded_cases
        export GRAZE=$root/build/graze
    fi
    fetch_sources
    "build_$1"
    [[ ${2:-} != build ]] || return 0
    "test_$1"
    others=$(sed "/^$1 /d" "$root/ports/passed.txt")
    printf '%s\n' "$others" "$1 $digest" | LC_ALL=C sort >"$root/ports/passed.txt"
    echo "The $1 build has passed. If ports/passed.txt has changed, commit it."
)

test_changed_ports() {
    local name
    for name in windows web; do
        if grep -qx "$name $(port_digest "$name")" "$root/ports/passed.txt"; then
            echo "The $name build has passed with these very files."
        else
            port "$name"
        fi
    done
}
