//go:build !windows && (cgo || js)

package window

func closeOwnConsole() {}
