# An APK for 64-bit and 32-bit Arm and x86, and one for 64-bit Arm alone, made by Fyne's packager.

packager=fyne.io/tools/cmd/fyne@v1.7.4
sdk=${ANDROID_HOME:-$HOME/Android/Sdk}

newest() { printf '%s\n' "$@" | sort -V | tail -n 1; }

# The packager signs with a test key that is public, so anyone could sign an update to what it makes.
[[ -s ${COLONY_KEYSTORE:-} && ${COLONY_KEYSTORE_PASSWORD:-} ]] ||
	fail "the APK needs a key: set COLONY_KEYSTORE to the full path of a keystore, and COLONY_KEYSTORE_PASSWORD to its password.
To make one: keytool -genkeypair -keystore colony.keystore -alias colony -keyalg RSA -keysize 4096 -validity 10000"

toolchain=$(go env GOVERSION)
[[ $(newest "$toolchain" go1.26.3) == "$toolchain" ]] ||
	fail "the APK needs Go 1.26.3 or later: built with $toolchain it would crash at launch on 32-bit Android 8 to 10"

export ANDROID_NDK_HOME=${ANDROID_NDK_HOME:-$(newest "$sdk"/ndk/*)}
[[ -d $ANDROID_NDK_HOME/toolchains/llvm ]] || fail "the APK needs the Android NDK, and there is none at $ANDROID_NDK_HOME.
Install 'NDK (Side by side)' in Android Studio's SDK Manager, or unpack one and set ANDROID_NDK_HOME to its folder."
signer=$(command -v apksigner || newest "$sdk"/build-tools/*/apksigner)
[[ -x $signer ]] || fail "signing the APK needs apksigner, from the Android SDK's build tools"
GOBIN=$work/bin go install "$packager"

# The packager wants the manifest beside main.go and rewrites FyneApp.toml, so it gets a copy.
# Its own manifest would ask for the internet and for storage.
mkdir "$work/source"
cp -R go.mod go.sum main.go FyneApp.toml ai app core scripts themes "$work/source"
fill "$here/AndroidManifest.xml" >"$work/source/AndroidManifest.xml"
GOOS=android GOARCH=arm64 CGO_ENABLED=1 add_licences "$work/source/assets"

# build_apk TARGET FILE
build_apk() {
	# The packager raises the build number each time.
	cp FyneApp.toml "$work/source"
	# Newer phones have pages of 16 KB, which an NDK before r28 does not allow for by itself.
	(cd "$work/source" && CGO_LDFLAGS=-Wl,-z,max-page-size=16384 "$work/bin/fyne" package --target "$1" --release)
	"$signer" sign --ks "$COLONY_KEYSTORE" --ks-pass env:COLONY_KEYSTORE_PASSWORD --v4-signing-enabled false \
		--out "$2" "$work/source/Colony.apk"
}
build_apk android "$dist/colony-$version-android.apk"
build_apk android/arm64 "$dist/colony-$version-android-arm64.apk"
