# An archive that unpacks into ~/.local or /usr/local, and a .deb of the same files.

need "${window_packages[@]}" dpkg-dev
export CGO_ENABLED=1
name=colony-$version-linux-$(go env GOARCH)
tree=$work/$name

go build -ldflags='-s -w' -o "$tree/bin/colony" .
add_licences "$tree/share/doc/colony"
cp -R docs "$tree/share/doc/colony/manual"

share() { install -D -m 644 "$1" "$tree/share/$2"; }
share "$icon" "icons/hicolor/512x512/apps/$id.png"
share "${icon%.png}.svg" "icons/hicolor/scalable/apps/$id.svg"
share "$here/types.xml" "mime/packages/$id.xml"
share <(fill "$here/colony.desktop") "applications/$id.desktop"
share <("$tree/bin/colony" completion bash) bash-completion/completions/colony
share <("$tree/bin/colony" completion zsh) zsh/site-functions/_colony
share <("$tree/bin/colony" completion fish) fish/vendor_completions.d/colony.fish
tar -C "$work" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"

if ! command -v dpkg-shlibdeps >/dev/null; then
	echo "There is no dpkg here, so there will be no .deb." >&2
	return
fi
cd "$work" || exit
mkdir -p debian root/DEBIAN
mv "$tree" root/usr
mv root/usr/share/zsh/{site-functions,vendor-completions}
mv root/usr/share/doc/colony/{LICENSE.txt,copyright}
touch debian/control # dpkg-shlibdeps insists on one
linked=$(dpkg-shlibdeps -O root/usr/bin/colony 2> >(grep -v 'should already be installed' >&2))
fill "$here/control" | sed "s/@ARCH@/$(dpkg --print-architecture)/; s/@SIZE@/$(du -sk root/usr | cut -f1)/; s/@LINKED@/${linked#*=}/" >root/DEBIAN/control
dpkg-deb --root-owner-group -Zgzip --build root "$dist" >/dev/null
