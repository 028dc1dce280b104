# One .exe for the window and the commands, cross-built with mingw.

need gcc-mingw-w64-x86-64 imagemagick
export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
command -v "$CC" >/dev/null || fail "the Windows package needs mingw: $CC is not on the PATH"
name=colony-$version-windows-$GOARCH

convert "$icon" -define icon:auto-resize=256,48,32,16 "$work/colony.ico"
fill "$here/colony.rc" >"$work/colony.rc"
(cd "$work" && x86_64-w64-mingw32-windres colony.rc resources.o)
go build -ldflags="-s -w -extldflags '$work/resources.o'" -o "$work/$name/colony.exe" .
add_licences "$work/$name"
cp -R docs "$work/$name/manual"
zip_up "$name"
