# Static files for any web server, left in dist/web and zipped.

export GOOS=js GOARCH=wasm
name=colony-$version-web
site=$work/$name
code=$work/code

need wabt
mkdir "$site" "$code"
wat2wasm ai/internal/neural/vector_wasm.wat -o "$code/neural.wasm"
go build -tags "$web_tags" -ldflags='-s -w' -o "$work/colony.wasm" .
gzip -9n <"$work/colony.wasm" >"$code/colony.wasm.gzip" # some servers would unpack a .gz on the way
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$here"/scripts/*.js "$code"
install -m 644 "$here/manifest.json" "$here"/*.png "$icon" "$site"
add_licences "$site"

release=$(cat "$code"/* "$site"/* "$here/index.html" "$here/service-worker.js" | shasum -a 256 | cut -c 1-12)
bytes=$(($(wc -c <"$code/colony.wasm.gzip")))
mv "$code" "$site/$release"
sed "s/@RELEASE@/$release/g; s/@BYTES@/$bytes/" "$here/index.html" >"$site/index.html"
checksums=$(cd "$site" && shasum -a 256 -- *.* "$release"/* | awk '{ printf "\"%s\": \"%s\", ", $2, $1 }')
sed "s/@RELEASE@/$release/; s|@CHECKSUMS@|$checksums|" "$here/service-worker.js" >"$site/service-worker.js"

zip_up "$name"
rm -rf "${dist:?}/web"
mv "$site" "$dist/web"
