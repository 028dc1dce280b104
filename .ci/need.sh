# Sourced by the scripts beside it.

# What Fyne needs to build and to open a window.
window_packages=(gcc libc6-dev pkg-config libgl1-mesa-dev xorg-dev libxkbcommon-dev libgl1-mesa-dri)
# What the tests that drive the real window need, in the desktop build and in the phone build.
screen_packages=(xvfb xdotool libegl-dev libgles-dev libegl-mesa0)
# The web build has vector kernels. It leaves out Fyne's emoji font, a quarter of the download, and HTTP/2.
web_tags=wasmsimd,no_emoji,nethttpomithttp2

# need PACKAGE... installs those that are missing, on Debian and Ubuntu, and says so first.
need() {
	command -v dpkg-query >/dev/null || return 0
	local package missing=() as_root=()
	for package in "$@"; do
		[[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
	done
	((${#missing[@]})) || return 0
	((EUID == 0)) || as_root=(sudo)
	echo "Installing what is missing, with apt-get: ${missing[*]}" >&2
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
