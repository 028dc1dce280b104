# Static files for any web server, left in dist/web and zipped.

export GOOS=js GOARCH=wasm
name=colony-$version-web
site=$work/$name

go build -ldflags='-s -w' -o "$site/colony.wasm" .
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$here/index.html" "$icon" "$site"
add_licences "$site"
zip_up "$name"
rm -rf "${dist:?}/web"
mv "$site" "$dist/web"
