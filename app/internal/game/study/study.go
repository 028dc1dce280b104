// Package study analyses games for people: hints and their reasons, the review of a game, the refutation of a
// mistake, a walk through variations, and positions that are being set up. Nothing here draws.
package study

import (
	"embed"

	"colony/app/internal/text/i18n"
)

//go:embed locale
var locale embed.FS

var tr = i18n.New(locale)
