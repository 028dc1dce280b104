//go:build !cgo

package cmd

import "os"

// systemLocale cannot ask Android without cgo, so it asks the terminal.
func systemLocale() string { return os.Getenv("LANG") }
