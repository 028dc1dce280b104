package config

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"slices"
	"strings"

	"colony/app/internal/user/tomlfile"
	"colony/core/split"
	"colony/internal/textenc"
	"colony/themes"
)

const (
	themeFolder = "themes"
	themeExt    = ".toml"
	lightTheme  = "light"
)

// Theme is a set of colours. themes/light.toml explains them.
type Theme struct {
	Version    int         `toml:"version"`
	Base       string      `toml:"base"`
	Dark       bool        `toml:"dark"`
	Background Colour      `toml:"background"`
	Surface    Colour      `toml:"surface"`
	Text       Colour      `toml:"text"`
	Muted      Colour      `toml:"muted"`
	Accent     Colour      `toml:"accent"`
	AccentText Colour      `toml:"accent_text"`
	Error      Colour      `toml:"error"`
	Game       GameColours `toml:"game"`
	Life       LifeColours `toml:"life"`
}

// GameColours are the colours of the splitting game.
type GameColours struct {
	Hex      Colour                   `toml:"hex"`
	Edge     Colour                   `toml:"edge"`
	Outer    Colour                   `toml:"outer"`
	Fits     Colour                   `toml:"fits"`
	Misfit   Colour                   `toml:"misfit"`
	Seats    [split.MaxPlayers]Colour `toml:"seats"`
	SeatText [split.MaxPlayers]Colour `toml:"seat_text"`
}

// LifeColours are the colours of both Lifes.
type LifeColours struct {
	Background Colour   `toml:"background"`
	Grid       Colour   `toml:"grid"`
	Axes       Colour   `toml:"axes"`
	Cell       Colour   `toml:"cell"`
	States     []Colour `toml:"states"`
	Areal      Colour   `toml:"areal"`
	Born       Colour   `toml:"born"`
	Dying      Colour   `toml:"dying"`
	Selection  Colour   `toml:"selection"`
}

// State returns the colour of a cell's state. The further states repeat as often as needed.
func (l LifeColours) State(state int) Colour {
	switch {
	case state == 0:
		return l.Background
	case state == 1 || len(l.States) == 0:
		return l.Cell
	}
	return l.States[(state-2)%len(l.States)]
}

// Colour is a [color.Color] that is written "#rgb", "#rrggbb" or "#rrggbbaa".
type Colour color.NRGBA

// RGBA implements [color.Color].
func (c Colour) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// UnmarshalText reads a colour.
func (c *Colour) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(strings.TrimSpace(string(text)), "#")
	if d := digits; len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	if len(digits) == 6 {
		digits += "ff"
	}
	parts, err := hex.DecodeString(digits)
	if err != nil || len(parts) != 4 {
		return fmt.Errorf(`must be a colour such as "#3a7bd5", not %.60q`, text)
	}
	*c = Colour{parts[0], parts[1], parts[2], parts[3]}
	return nil
}

// Themes returns the names of the built-in themes and then of the user's.
func (c *Config) Themes() []string {
	names := builtInThemes()
	for _, name := range c.Folder().List(themeFolder, themeExt) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func builtInThemes() []string { return []string{lightTheme, "dark", "high-contrast"} }

// Theme returns a theme by name; [System] is the caller's to resolve, and gives the light one. The
// user's file need hold only what it changes. With an error comes a built-in theme to go on with.
func (c *Config) Theme(name string) (Theme, error) {
	name = spelling(name, append(c.Themes(), System))
	if name == System {
		name = lightTheme
	}
	fallback := builtInTheme(name)
	if err := checkName("theme", name, c.Themes()); err != nil {
		return fallback, err
	}
	file := themeFolder + "/" + name + themeExt
	data, err := c.Folder().ReadAtMost(file, maxText)
	if errors.Is(err, fs.ErrNotExist) {
		return fallback, nil
	}
	theme, mistake := parseTheme(c.Folder().Path(file), textenc.Decode(string(data)), builtInTheme(name))
	if err := cmp.Or(err, mistake); err != nil {
		return fallback, err
	}
	return theme, nil
}

// builtInTheme returns the light theme for a name that is not built in.
func builtInTheme(name string) Theme {
	if !slices.Contains(builtInThemes(), name) {
		name = lightTheme
	}
	// Tests read every embedded theme, so neither step can fail.
	text, _ := themes.Files.ReadFile(name + themeExt)
	theme, _ := parseTheme(name, string(text), Theme{})
	return theme
}

func parseTheme(name, text string, theme Theme) (Theme, error) {
	file, err := parseLayer(name, text)
	if err != nil {
		return Theme{}, err
	}
	for _, e := range file.entries {
		if base, ok := e.Value.(string); ok && e.Key.String() == "base" {
			theme = builtInTheme(base)
		}
	}
	err = file.each(func(e tomlfile.Entry) error {
		switch err := tomlfile.Assign(&theme, e); {
		case err != nil:
			return err
		case e.Key.String() == "base":
			return checkName("built-in theme", theme.Base, builtInThemes())
		}
		return checkVersion(theme.Version)
	})
	return theme, err
}
