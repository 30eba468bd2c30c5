# shellcheck shell=bash
# What the steps share. Each sources this, and so starts at the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Fetched tools outlive the checkout, so a second run on a machine fetches nothing.
tools=${DOLLIGI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dolligi-tools}
mkdir -p "$tools"

# The gate builds everything once, so saving for a later build would only cost time.
export CARGO_INCREMENTAL=0

# The gate builds the command once, with the tests. A step that runs alone builds it here.
build_command() {
    if [[ -z ${DOLLIGI:-} ]]; then
        cargo build --locked
        export DOLLIGI=$PWD/target/debug/dolligi
    fi
}

# debian PACKAGE...: installs those that are missing. Steps run side by side, and apt does not.
debian() {
    dpkg --status "$@" >/dev/null 2>&1 && return
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    flock "$tools/apt.lock" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive sh -ec \
        'apt-get update -qq; apt-get install -qq --no-install-recommends "$@" >/dev/null' sh "$@"
}

# debian_command COMMAND PACKAGE...: installs the packages unless the command is there already.
debian_command() {
    type "$1" >/dev/null 2>&1 || debian "${@:2}"
}

# once NAME COMMAND...: runs a command that fills $tools/NAME, unless the same one has before.
once() {
    local folder=$tools/$1
    [[ $(cat "$folder/.made-by" 2>/dev/null) == "$*" ]] && return
    rm -rf "$folder"
    "${@:2}"
    echo "$*" >"$folder/.made-by"
}

# conda NAME ARGUMENT...: an environment from conda-forge in $tools/NAME.
conda() {
    once "$1" micromamba create --quiet --yes --prefix "$tools/$1" --channel conda-forge "${@:2}"
}

# python_tools NAME REQUIREMENT...: a virtual environment in $tools/NAME.
python_tools() {
    once "$1" make_virtual_environment "$tools/$1" "${@:2}"
}

make_virtual_environment() {
    python3 -c 'import ensurepip' 2>/dev/null || debian python3-venv
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}
