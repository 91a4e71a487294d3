# shellcheck shell=bash
# Fetches and prepares what the Windows and browser builds need and Debian does not package for them.
# ./dev reads this file. Everything goes under build/.
: "${root:?}"

sources=$root/build/sources
source_packages=(fmtlib freetype glfw3 gmp icu imgui libsodium libuv1 zlib)

# The sources of the very libraries that the Linux build uses, from the machine's own package archive.
# apt gets a list and a state of its own, so the system's stay as they are.
fetch_sources() {
    local package apt=$sources/apt missing=()
    for package in "${source_packages[@]}"; do
        [[ -d $sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    mkdir -p "$apt"/{lists/partial,cache,none}
    # shellcheck disable=SC2016 # These are apt's fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' \
        "Origin: $(dpkg-vendor --query Vendor)" "Codename: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
        | sort -u >"$apt/sources.list"
    if [[ ! -s $apt/sources.list ]]; then
        echo "apt knows no archive to take sources from. As root, run: apt-get update" >&2
        exit 1
    fi
    local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update
    for package in "${missing[@]}"; do
        echo "Fetching the source of $package"
        rm -rf "${apt:?}/$package"
        mkdir "$apt/$package"
        (cd "$apt/$package" && apt-get "${options[@]}" source --only-source "$package" >/dev/null)
        mv "$apt/$package"/*/ "$sources/$package"
    done
    rm -rf "$apt"
}

# Builds GMP into FOLDER/gmp. The other arguments are for its configure.
build_gmp() {
    local prefix=$1/gmp work=$1/gmp-objects
    shift
    [[ ! -f $prefix/lib/libgmpxx.a ]] || return 0
    echo "Building GMP. Its log is $work/log"
    # Debian leaves out the manual, which configure still looks for.
    mkdir -p "$sources/gmp/doc" "$work"
    printf 'all install:\n' >"$sources/gmp/doc/Makefile.in"
    (
        cd "$work" || exit
        "$sources/gmp/configure" --prefix="$prefix" --disable-shared --enable-cxx CC_FOR_BUILD=gcc "$@"
        make --jobs "$(nproc)"
        make install
    ) >"$work/log" 2>&1
    rm -rf "$work"
}

# Puts Emscripten on the PATH. Its package comes with a Binaryen that is too old for optimised links.
use_emscripten() {
    conda_folder emscripten emscripten=4.0.9
    conda_folder binaryen binaryen=121
    export PATH=$root/build/emscripten/bin:$PATH EM_BINARYEN_ROOT=$root/build/binaryen
}
