package xvfbtest

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"

	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/app/internal/wcag"
)

// sameColour is a contrast that allows for Fyne, which draws the background a little too light.
const sameColour = 1.05

// background returns the colour at the left edge of the window, from the file in which Xvfb keeps its screen.
func (d *desktop) background() config.Colour {
	d.t.Helper()
	screen, err := os.ReadFile(filepath.Join(d.framebuffer, "Xvfb_screen0"))
	d.check(err)
	// The format is XWD: a header of big-endian words, a table of colours, and rows of blue, green, red and a spare
	// byte.
	word := func(i int) int { return int(binary.BigEndian.Uint32(screen[4*i:])) }
	headerSize, rowSize, colours := word(0), word(12), word(19)
	const x, y = 2, 100
	pixel := screen[headerSize+12*colours+y*rowSize+4*x:]
	return config.Colour{R: pixel[2], G: pixel[1], B: pixel[0], A: 0xff}
}

func (d *desktop) set(key, value string) {
	d.t.Helper()
	d.check(d.command(d.program, "config", "set", key, value).Run())
}

func (d *desktop) themeBackground(name string) config.Colour {
	d.t.Helper()
	settings, err := config.Load(config.Sources{})
	d.check(err)
	theme, err := settings.Theme(name)
	d.check(err)
	return theme.Background
}

func (d *desktop) untilTheme(name string) {
	d.t.Helper()
	want := d.themeBackground(name)
	d.until("the window has the theme "+name, func() bool { return wcag.Contrast(d.background(), want) < sameColour })
}

func (d *desktop) untilDimmed(by string) {
	d.t.Helper()
	light := d.themeBackground("light")
	d.until(by+" dims the window", func() bool {
		shown := d.background()
		return shown.R > light.R/2 && shown.R < light.R-light.R/4
	})
}

func testThemes(t *testing.T, d *desktop) {
	t.Helper()
	d.t, d.home = t, t.TempDir()
	d.check(store.FolderAt(d.home).Write("themes/broken.toml", []byte("accent = 'red'")))
	d.set("window.theme", "broken")
	defer d.open()()

	d.untilDimmed("a message about the theme")
	d.xdotool("key", "Return")
	d.untilTheme("light")
	for theme, language := range map[string]string{"dark": "ru", "high-contrast": "es"} {
		d.set("window.language", language)
		d.set("window.theme", theme)
		d.untilTheme(theme)
	}
}
