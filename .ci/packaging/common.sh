# Sourced by .ci/package. Each build.sh also gets $here, its own folder, and $work, an empty one.

detail() { sed -n "s/^$1 = //p" FyneApp.toml | tr -d '"\r'; }

version=$(detail Version)
build=$(detail Build)
id=$(detail ID)
icon=$PWD/$(detail Icon)
dist=${COLONY_DIST:-$PWD/dist}

fail() {
	echo ".ci/package: $*" >&2
	exit 1
}

# fill TEMPLATE prints it with @VERSION@, @BUILD@ and @ID@ taken from FyneApp.toml.
fill() { sed "s/@VERSION@/$version/g; s/@VERSION_COMMAS@/${version//./,}/g; s/@BUILD@/$build/g; s/@ID@/$id/g" "$1"; }

# notices prints the licences of all that is linked into the program for $GOOS and $GOARCH.
notices() {
	local module dir file found
	printf 'Colony contains the following software and fonts.\n\n==== Go ====\n\n'
	cat "$(go env GOROOT)/LICENSE"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u |
		while read -r module dir; do
			found=$(cd "$dir" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
				! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*' | sort)
			[[ $found ]] || fail "$module has no licence file"
			while read -r file; do
				printf '\n==== %s ====\n\n' "$module${file#.}"
				cat "$dir/$file"
			done <<<"$found"
		done
}

# add_licences FOLDER
add_licences() {
	mkdir -p "$1"
	cp LICENSE "$1/LICENSE.txt"
	notices >"$1/NOTICES.txt"
}

# zip_up NAME packs $work/NAME into dist/NAME.zip.
zip_up() {
	need zip
	rm -f "$dist/$1.zip"
	(cd "$work" && zip -qr "$dist/$1.zip" "$1")
}
