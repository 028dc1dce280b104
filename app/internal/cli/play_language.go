package cli

import (
	systemlocale "github.com/jeandeaual/go-locale"

	"colony/app/internal/config"
	"colony/app/internal/i18n"
)

// useLanguage takes up the window's language for the terminal.
func useLanguage(settings *config.Config) {
	language := settings.Settings().Window.Language
	if language == config.System {
		language, _ = systemlocale.GetLocale() // with none, English will do
	}
	i18n.Use(language)
}
