# Shared by the scripts here and by .ci/run. Everything it says goes to standard error.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's names. The icons need librsvg2-common, which GTK itself only recommends.
play_packages=(gcc libc6-dev meson ninja-build pkg-config gettext itstool libxml2-utils libgtk-4-dev
  libjson-glib-dev librsvg2-common fonts-dejavu-core)
test_packages=(xvfb xdotool x11-xkb-utils dbus-daemon appstream desktop-file-utils groff-base yelp-tools)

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

# need_commands "FOR DNF" "FOR PACMAN" COMMAND…: on other systems, says what to install.
need_commands() {
  local dnf=$1 pacman=$2 command
  shift 2
  for command; do
    $command >/dev/null 2>&1 && continue
    echo "'$command' failed, so something is missing. Install it with one of:"
    echo "  sudo dnf install $dnf"
    echo "  sudo pacman -S --needed $pacman"
    return 1
  done
}

need_play_packages() {
  if command -v apt-get >/dev/null; then
    install_with_apt "${play_packages[@]}" "$@"
  else
    need_commands "gcc meson gettext itstool gtk4-devel json-glib-devel librsvg2 dejavu-sans-fonts" \
      "gcc meson pkgconf gettext itstool glib2-devel gtk4 json-glib librsvg ttf-dejavu" \
      "type cc meson ninja msgfmt itstool" "pkg-config --exists gtk4 json-glib-1.0"
  fi
} >&2

# Any arguments are further Debian packages.
need_test_packages() {
  need_play_packages "${test_packages[@]}" "$@" &&
    need_commands "xorg-x11-server-Xvfb xdotool setxkbmap dbus-daemon appstream desktop-file-utils groff-base yelp-tools" \
      "xorg-server-xvfb xdotool xorg-setxkbmap dbus appstream desktop-file-utils groff yelp-tools" \
      "type Xvfb xdotool setxkbmap dbus-run-session appstreamcli desktop-file-validate groff yelp-check"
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
