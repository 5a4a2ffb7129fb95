# shellcheck shell=bash
# What the scripts and .ci/run share: installing packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Those of the command line, and so of the Python package.
program_packages=(
    g++ cmake ninja-build ccache pkg-config
    libflatbuffers-dev flatbuffers-compiler nlohmann-json3-dev libcli11-dev libfmt-dev libexpected-dev
    libkainjow-mustache-dev libgemmlowp-dev libhwy-dev libzip-dev libmd-dev
    libeigen3-dev libturbojpeg0-dev libpng-dev libexif-dev libstb-dev
)
build_packages=(
    "${program_packages[@]}"
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-qpa-plugins
    libgl-dev libqcustomplot-dev fonts-dejavu-core
)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Installing needs root or sudo. Run this as root, then try again: $*" >&2
        return 1
    fi
}

# Installs those of the given Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. Going on as if it had the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
    # One unreachable source fails the update, though the packages may well come from another.
    as_root "${apt[@]}" update >&2 || echo "The package lists could not all be updated." >&2
    as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

# Builds the given targets in build/. CARINA_CMAKE_OPTIONS holds further options for CMake.
build() {
    install_packages "${build_packages[@]}"
    local options
    read -ra options <<<"${CARINA_CMAKE_OPTIONS:-}"
    [ -f "$root/build/CMakeCache.txt" ] || options+=(-G Ninja)
    cmake -S "$root" -B "$root/build" --log-level=WARNING "${options[@]}" >&2
    cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@" >&2
}
