# Colony.app for Apple and Intel processors, signed ad hoc.

[[ $(uname) == Darwin ]] || fail "the macOS package needs a Mac with Xcode's command line tools"
export CGO_ENABLED=1 MACOSX_DEPLOYMENT_TARGET=12.0
app=$work/Colony.app
mkdir -p "$app/Contents/MacOS" "$work/colony.iconset"

for arch in arm64 amd64; do
	GOARCH=$arch go build -ldflags='-s -w' -o "$work/$arch" .
done
lipo -create -output "$app/Contents/MacOS/colony" "$work/arm64" "$work/amd64"
add_licences "$app/Contents/Resources"
for size in 16 32 128 256 512; do
	sips -z "$size" "$size" "$icon" --out "$work/colony.iconset/icon_${size}x$size.png" >/dev/null
done
iconutil -c icns -o "$app/Contents/Resources/colony.icns" "$work/colony.iconset"
fill "$here/Info.plist" >"$app/Contents/Info.plist"
codesign --force --sign - "$app"
ditto -c -k --keepParent "$app" "$dist/colony-$version-macos.zip"
