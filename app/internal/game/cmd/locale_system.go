//go:build !android || cgo

package cmd

import systemlocale "github.com/jeandeaual/go-locale"

// systemLocale returns the user's locale, or "" if there is none.
func systemLocale() string {
	locale, _ := systemlocale.GetLocale() // with none, English will do
	return locale
}
