name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older its C library, the more systems run it.
          - { target: linux, os: ubuntu-24.04, container: "ubuntu:22.04" }
          - { target: windows, os: ubuntu-24.04 }
          - { target: android, os: ubuntu-24.04 }
          - { target: web, os: ubuntu-24.04 }
          - { target: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      GOFLAGS: -trimpath
      TARGET: ${{ matrix.target }}
    steps:
      - name: Install what a bare container lacks
        if: matrix.container
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates perl
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true # the APK needs 1.26.3 or later
          cache: false
      - name: Unpack the signing key
        if: matrix.target == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
        run: |
          base64 --decode <<<"${KEYSTORE:?a release needs the secret ANDROID_KEYSTORE}" >"$RUNNER_TEMP/keystore"
          echo "COLONY_KEYSTORE=$RUNNER_TEMP/keystore" >>"$GITHUB_ENV"
      - run: .ci/package "$TARGET"
        env:
          COLONY_KEYSTORE_PASSWORD: ${{ matrix.target == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/colony*
          if-no-files-found: error
      - if: matrix.target == 'web'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  emulator:
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: android
          path: dist
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 34
          arch: x86_64
          script: .ci/android-emulator dist/colony-*-android.apk

  publish:
    needs: [test, package, emulator]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum colony* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes colony* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
