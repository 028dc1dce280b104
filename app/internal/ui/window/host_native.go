//go:build cgo && !js

package window

func onPageHidden(func()) {}
