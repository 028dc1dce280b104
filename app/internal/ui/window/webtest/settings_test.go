package webtest

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"colony/app/internal/user/config"
	"colony/app/internal/wcag"
)

// sameColour is a contrast that allows for Fyne, which draws the background a little too light.
const sameColour = 1.05

// How many presses of Tab lead to each button of the Settings screen.
const (
	lightTheme   = 2
	darkTheme    = 3
	highContrast = 4
	russian      = 7
)

func (b *browser) choose(button int) {
	b.t.Helper()
	for range button {
		b.press(tab)
	}
	b.press(" ")
}

// background returns the colour at the left edge of the page.
func (b *browser) background() color.Color {
	b.t.Helper()
	picture, err := png.Decode(bytes.NewReader(b.screenshot()))
	b.check(err)
	return picture.At(2, 100)
}

func (b *browser) untilTheme(name string) {
	b.t.Helper()
	settings, err := config.Load(config.Sources{})
	b.check(err)
	theme, err := settings.Theme(name)
	b.check(err)
	b.until("the page has the theme "+name, func() bool {
		return wcag.Contrast(b.background(), theme.Background) < sameColour
	})
}

func (b *browser) untilSaved(line string) {
	b.t.Helper()
	b.until("the settings hold "+line, func() bool { return strings.Contains(b.storedSettings(), "\n"+line) })
}

func (b *browser) setSystemTheme(name string) {
	b.t.Helper()
	b.emulate("setEmulatedMedia", object{"features": []object{{"name": "prefers-color-scheme", "value": name}}})
}

func TestSettingsInTheBrowser(t *testing.T) {
	site, b := serve(t), newBrowser(t)
	b.open(site, nil)
	b.press("s")

	t.Run("follows the system", func(t *testing.T) {
		b.t = t
		for _, name := range []string{"light", "dark", "light"} {
			b.setSystemTheme(name)
			b.untilTheme(name)
		}
	})

	t.Run("changes the theme and the language", func(t *testing.T) {
		b.t = t
		b.choose(highContrast)
		b.untilTheme("high-contrast")
		b.choose(russian)
		b.untilSaved(`language = "ru"`)
		b.choose(darkTheme)
		b.untilTheme("dark")
		b.keepPicture()
	})

	t.Run("takes up and keeps the changes of another tab", func(t *testing.T) {
		b.t = t
		b.resize(1280, 800)
		b.run(nil, withDatabase+`const content = new TextEncoder().encode(arguments[1]);
			await result(store.put(content, arguments[0]));
			window.otherTab = new BroadcastChannel("colony/1");
			otherTab.postMessage([arguments[0], content]);
			otherTab.onmessage = ({ data }) => (window.told = new TextDecoder().decode(data[1]))`,
			config.FileName, "[window]\ntheme = 'high-contrast'\n[play]\nlevel = 2\n")
		b.untilTheme("high-contrast")
		b.choose(lightTheme)
		b.untilSaved(`theme = "light"`)
		var told string
		b.run(&told, `return window.told ?? ""`)
		if saved := b.storedSettings(); !strings.Contains(saved, "level = 2") || told != saved {
			t.Errorf("the settings are now %q, and the other tab was told %q", saved, told)
		}
		b.untilTheme("light")
		b.keepPicture()
	})

	t.Run("reports a full storage", func(t *testing.T) {
		b.t = t
		before, light := b.storedSettings(), b.background()
		b.run(nil, refuseWrites)
		b.choose(russian)
		b.until("a message dims the page", func() bool { return b.background() != light })
		b.keepPicture()
		b.press(enter)
		b.untilTheme("light")
		if b.storedSettings() != before {
			t.Errorf("the settings became %q", b.storedSettings())
		}
	})
}
