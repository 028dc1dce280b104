package cli

import (
	"colony/app/internal/config"
	"colony/app/internal/i18n"
)

// useLanguage takes up the window's language for the terminal.
func useLanguage(settings *config.Config) {
	language := settings.Settings().Window.Language
	if language == config.System {
		language = systemLocale()
	}
	i18n.Use(language)
}
