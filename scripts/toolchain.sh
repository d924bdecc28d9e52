# shellcheck shell=bash
# Installs the pinned tools into .toolchain and node_modules, and puts them on PATH.

# Several checkouts may share one set of tools.
TOOLCHAIN=${PUZZLESCOPE_TOOLCHAIN:-$PWD/.toolchain}
JOBS=$(getconf _NPROCESSORS_ONLN)
export JOBS

first_on_path() {
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

# A folder is current when it was installed, at this path, from the file as it is now.
stamp_of() { { echo "$TOOLCHAIN" && cat "$1"; } | cksum; }
is_current() { [ "$(cat "$1/.stamp" 2>/dev/null)" = "$(stamp_of "$2")" ]; }

install_environment() {
  local prefix=$TOOLCHAIN/$1 file=$2 installer
  is_current "$prefix" "$file" && return
  if ! installer=$(first_on_path micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}"); then
    echo "Puzzlescope installs its tools with micromamba, mamba or conda, and found none." >&2
    echo "Get one: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
    exit 1
  fi
  echo "Installing $file into .toolchain/$1" >&2
  rm -rf "$prefix"
  "$installer" env create --quiet --yes --prefix "$prefix" --file "$file" >&2
  stamp_of "$file" >"$prefix/.stamp"
}

use_toolchain() {
  install_environment main environment.yml
  install_environment binaryen environment.binaryen.yml
  export PATH=$TOOLCHAIN/main/bin:$PATH
  export CXX=clang++ CMAKE_PREFIX_PATH=$TOOLCHAIN/main EM_BINARYEN_ROOT=$TOOLCHAIN/binaryen
  export CCACHE_DIR=${CCACHE_DIR:-$TOOLCHAIN/ccache} CCACHE_BASEDIR=$PWD
  if ! is_current node_modules package-lock.json; then
    npm ci --no-audit --no-fund >&2
    stamp_of package-lock.json >node_modules/.stamp
  fi
}

install_from_debian() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null &&
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Prefers browsers already there. conda-forge has no Chromium, so Playwright fetches its own
# wherever Debian's cannot be installed.
use_browsers() {
  CHROMIUM=${CHROMIUM:-$(first_on_path chromium chromium-browser google-chrome || true)}
  if [ -z "$CHROMIUM" ] && install_from_debian chromium; then CHROMIUM=$(command -v chromium); fi
  if [ -z "$CHROMIUM" ]; then
    export PLAYWRIGHT_BROWSERS_PATH=$TOOLCHAIN/browsers
    npx playwright-core install --no-shell chromium
    CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')
  fi
  FIREFOX=${FIREFOX:-$(first_on_path firefox-esr firefox || true)}
  if [ -z "$FIREFOX" ] && install_from_debian firefox-esr; then FIREFOX=$(command -v firefox-esr); fi
  if [ -z "$FIREFOX" ]; then
    install_environment firefox environment.firefox.yml
    FIREFOX=$TOOLCHAIN/firefox/bin/firefox
  fi
  export CHROMIUM FIREFOX
}
