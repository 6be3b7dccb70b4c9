#!/usr/bin/env bash
# Builds and checks mlirite for other platforms, on x86-64 Linux. It needs micromamba, and `aarch64` needs qemu-aarch64.
#
#   cross.sh wheels [TARGET...]   wheels for Linux and macOS on both processors, in $CARGO_TARGET_DIR/wheels
#   cross.sh aarch64 [TEST...]    the tests of folds and kernels on the aarch64 Linux wheel, under emulation
#   cross.sh windows              clippy for Windows
#
# PROFILE=dev gives unoptimized wheels, in a quarter of the time. The toolchains are installed in $TOOLS.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=${TOOLS:-$PWD/target/tools}
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target/cross}
export PATH=$tools/cross/bin:$PATH

install() {
    micromamba create --quiet --yes --channel conda-forge --prefix "$@"
}

if [ ! -x "$tools/cross/bin/maturin" ]; then
    install "$tools/cross" python=3.11 pip rust=1.94 \
        rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-apple-darwin,x86_64-pc-windows-msvc}=1.94
    python -m pip install --quiet --constraint requirements-dev.txt ziglang==0.17.1 maturin
fi

wheels() {
    [ $# -gt 0 ] || set -- {x86_64,aarch64}-{unknown-linux-gnu,apple-darwin}
    for target in "$@"; do
        maturin build --locked --zig --profile "${PROFILE:-release}" --target "$target"
    done
}

aarch64() {
    local arm=$tools/arm packages=$CARGO_TARGET_DIR/aarch64-packages
    local sysroot=$arm/aarch64-conda-linux-gnu/sysroot
    [ -d "$sysroot" ] || install "$arm" --platform linux-aarch64 python=3.14 sysroot_linux-aarch64=2.28
    rm -rf "$packages"
    python -m pip install --quiet --no-compile --target "$packages" --python-version 3.14 --only-binary :all: \
        --platform manylinux_2_28_aarch64 --platform manylinux_2_17_aarch64 --platform manylinux2014_aarch64 \
        --constraint requirements-dev.txt pytest hypothesis numpy ml_dtypes \
        "$CARGO_TARGET_DIR"/wheels/*manylinux*aarch64.whl
    [ $# -gt 0 ] || set -- tests/rewrite/test_portable_folds.py tests/dialects/test_{float,integer}_folds.py \
        tests/run/test_{kernels,arithmetic}.py
    PYTHONPATH=$packages qemu-aarch64 -L "$sysroot" "$arm/bin/python" -m pytest -q "$@"
}

# Nothing is linked, so zig can stand in for Microsoft's tools on the little C that a dependency has.
windows() {
    local zig
    zig=$(python -c 'import ziglang; print(ziglang.__path__[0])')/zig
    CRATE_CC_NO_DEFAULTS=1 CC_x86_64_pc_windows_msvc="$zig cc -target x86_64-windows-gnu" AR_x86_64_pc_windows_msvc="$zig lib" \
        cargo clippy --locked --workspace --target x86_64-pc-windows-msvc -- -D warnings
}

case ${1:-} in
wheels | aarch64 | windows) "$@" ;;
*) sed -n '2,8s/^# \?//p' scripts/cross.sh >&2 && exit 2 ;;
esac
