# shellcheck shell=bash
# Installs the pinned tools into .toolchain and node_modules, and puts them on PATH.

# Several checkouts may share one set of tools.
TOOLCHAIN=${PUZZLESCOPE_TOOLCHAIN:-$PWD/.toolchain}
JOBS=$(getconf _NPROCESSORS_ONLN)
export JOBS

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

first_on_path() {
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

# A folder is current when it was installed, at this path, from the file as it is now.
stamp_of() { { echo "$TOOLCHAIN" && cat "$1"; } | cksum; }
is_current() { [ "$(cat "$1/.stamp" 2>/dev/null)" = "$(stamp_of "$2")" ]; }

packages_in() { sed -n '/^dependencies:/,$ s/^ *- *\([^ #]*\).*/\1/p' "$1"; }

install_environment() {
  local prefix=$TOOLCHAIN/$1 file=$2 installer
  is_current "$prefix" "$file" && return
  if [ "$(uname -sm)" = "Linux aarch64" ]; then
    fail "Puzzlescope cannot be built here: conda-forge has no Emscripten for Arm Linux."
  fi
  installer=$(first_on_path micromamba mamba conda "${MAMBA_EXE-}" "${CONDA_EXE-}") ||
    fail "Puzzlescope installs its tools with micromamba, mamba or conda, and found none." \
      "Get one: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  echo "Installing $file into .toolchain/$1" >&2
  rm -rf "$prefix"
  # "conda env create" cannot override channels, so Miniconda would stop at the terms of its own.
  # shellcheck disable=SC2046 # the packages are separate words
  "$installer" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    $(packages_in "$file") >&2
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

can_use_apt() { [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; }

# The first of these that apt has as a package of its own. Ubuntu's browsers only install snaps.
apt_name() {
  local name record
  for name in "$@"; do
    record=$(apt-cache show "$name" 2>/dev/null) || continue
    if [[ $record == *"Package: $name"* && $record != *snapd* ]]; then
      echo "$name"
      return
    fi
  done
  return 1
}

update_apt() { can_use_apt && apt-get update -qq >&2; }
install_with_apt() { DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null; }

# A snap cannot read the profile that a test makes for it in /tmp. It is on PATH as a link to the
# snap program, or as a script that starts one.
is_snap() { [[ $(readlink "$1") == */snap ]] || grep -qI /snap/bin/ "$1"; }

find_browser() {
  local path
  while read -r path; do
    is_snap "$path" || { echo "$path" && return; }
  done < <(type -aP "$@")
  return 1
}

# The first name is also Debian's package.
system_browser() {
  find_browser "$@" ||
    { update_apt && apt_name "$1" >/dev/null && install_with_apt "$1" && find_browser "$@"; }
}

# A browser from outside apt still needs the system's libraries.
install_libraries_for() {
  if can_use_apt; then npx playwright-core install-deps "$1" >&2; fi
}

# Prefers the system's browsers. conda-forge has no Chromium, so Playwright fetches its own.
use_browsers() {
  if ! CHROMIUM=${CHROMIUM:-$(system_browser chromium chromium-browser google-chrome)}; then
    export PLAYWRIGHT_BROWSERS_PATH=$TOOLCHAIN/browsers
    install_libraries_for chromium
    npx playwright-core install --no-shell chromium >&2
    CHROMIUM=$(node -p 'require("playwright-core").chromium.executablePath()')
  fi
  if ! FIREFOX=${FIREFOX:-$(system_browser firefox-esr firefox)}; then
    install_libraries_for firefox
    install_environment firefox environment.firefox.yml
    FIREFOX=$TOOLCHAIN/firefox/bin/firefox
  fi
  export CHROMIUM FIREFOX
}

# Two of them were renamed, after Debian 12 and after Ubuntu 24.04.
webkit_packages() {
  echo "$(apt_name libjavascriptcoregtk-bin || echo libjavascriptcoregtk-4.0-bin)" \
    "$(apt_name webkitgtk-webdriver || echo webkit2gtk-driver)" xvfb
}

has_webkit() { type jsc WebKitWebDriver Xvfb &>/dev/null; }

# Safari's engine comes only from the system.
use_webkit() {
  if [ "$(uname -s)" = Darwin ]; then
    export PATH=$PATH:/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers
    return
  fi
  # shellcheck disable=SC2046 # the packages are separate words
  has_webkit || { update_apt && install_with_apt $(webkit_packages) && has_webkit; } ||
    fail "The tests need jsc, WebKitWebDriver and Xvfb. On Debian or Ubuntu: sudo apt-get install $(webkit_packages)"
}
