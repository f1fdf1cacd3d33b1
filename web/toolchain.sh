# shellcheck shell=bash
# Sourced from the top of the repository by the scripts that build for other targets.

# Makes sure that the `cargo` on the path can build for a target.
use_target() {
  local target=$1
  if [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target"; then
    return
  fi

  # Where rustup cannot add the target, a whole toolchain that has it comes from conda-forge.
  if ! command -v micromamba >/dev/null; then
    echo "error: Rust has no target $target here; add it with rustup, or install micromamba" >&2
    return 1
  fi
  local version=1.96.0
  local toolchain=$PWD/target/toolchains/$target
  if [ ! -x "$toolchain/bin/rustc" ]; then
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
      "rust=$version" "rust-std-$target=$version"
  fi
  PATH=$toolchain/bin:$PATH
}
