package cmd

import (
	"colony/app/internal/text/i18n"
	"colony/app/internal/user/config"
)

// useLanguage takes up the window's language for the terminal.
func useLanguage(settings *config.Config) {
	language := settings.Settings().Window.Language
	if language == config.System {
		language = systemLocale()
	}
	i18n.Use(language)
}
