# Shared by the scripts here and by .ci/run. Everything it says goes to standard error.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# What building and playing take. The icons need the SVG loader, which GTK only recommends.
for_apt=(gcc libc6-dev meson ninja-build pkg-config gettext yelp-tools libxml2-utils libgtk-4-dev
  libgtk-4-bin libjson-glib-dev libarchive-dev librsvg2-common fonts-dejavu-core iso-codes)
for_dnf=(gcc meson gettext yelp-tools gtk4-devel gtk4-devel-tools json-glib-devel librsvg2
  libarchive-devel dejavu-sans-fonts iso-codes-devel)
for_pacman=(gcc meson pkgconf gettext yelp-tools glib2-devel gtk4 json-glib librsvg ttf-dejavu
  libarchive iso-codes)
needed=(cc meson ninja msgfmt itstool yelp-build gtk4 gtk4-encode-symbolic-svg json-glib-1.0
  libarchive iso-codes)

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

install_with_apt() {
  local package missing=()
  for package; do is_installed "$package" || missing+=("$package"); done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing missing packages: ${missing[*]}"
  if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
    echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
    return 1
  fi
  # One unreachable source fails the update, though the others may hold all that is needed.
  as_root apt-get -q update || echo "Some package lists could not be updated. Trying anyway."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -q install --yes --no-install-recommends "${missing[@]}"
}

# need_elsewhere NAME…: without apt, checks for commands or libraries and says what to install.
need_elsewhere() {
  local name missing=()
  for name; do
    command -v "$name" >/dev/null || pkg-config --exists "$name" 2>/dev/null || missing+=("$name")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Missing: ${missing[*]}. Install what is needed with one of these:"
  echo "  sudo dnf install ${for_dnf[*]}"
  echo "  sudo pacman -S --needed ${for_pacman[*]}"
  return 1
}

# Adds the tools of the tests to what need_packages asks for.
want_test_tools() {
  for_apt+=(xvfb xdotool x11-xkb-utils dbus-daemon at-spi2-core python3-pyatspi appstream
    desktop-file-utils groff-base)
  for_dnf+=(xorg-x11-server-Xvfb xdotool setxkbmap dbus-daemon python3-pyatspi appstream
    desktop-file-utils groff-base)
  for_pacman+=(xorg-server-xvfb xdotool xorg-setxkbmap dbus python-atspi appstream
    desktop-file-utils groff)
  needed+=(Xvfb xdotool setxkbmap dbus-run-session appstreamcli desktop-file-validate groff)
}

need_packages() {
  if command -v apt-get >/dev/null; then
    install_with_apt "${for_apt[@]}"
  else
    need_elsewhere "${needed[@]}"
  fi
} >&2

# configure FOLDER [MESON OPTION…]
configure() {
  local folder=$1
  shift
  if [ ! -f "$folder/build.ninja" ]; then
    meson setup "$@" "$folder" "$root"
  elif [ $# -gt 0 ]; then
    meson configure "$@" "$folder"
  fi
} >&2
