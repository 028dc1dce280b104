package config

import (
	"slices"
	"testing"

	"colony/app/internal/user/tomlfile"
	"colony/app/internal/wcag"
	"colony/themes"
)

func TestBuiltInThemesAreWholeAndLegible(t *testing.T) {
	for _, name := range builtInThemes() {
		text, _ := themes.Files.ReadFile(name + themeExt)
		theme, err := parseTheme(name, string(text), Theme{})
		if err != nil || theme.Version == 0 {
			t.Fatal(name, err)
		}
		for _, e := range tomlfile.Flatten(theme) {
			if e.Value == (Colour{}) {
				t.Errorf("%s lacks %s", name, e.Key)
			}
		}
		pairs := [][2]Colour{
			{theme.Text, theme.Background}, {theme.Text, theme.Surface}, {theme.Muted, theme.Background},
			{theme.Error, theme.Background}, {theme.AccentText, theme.Accent}, {theme.Life.Cell, theme.Life.Background},
		}
		for seat, colour := range theme.Game.Seats {
			pairs = append(pairs, [2]Colour{theme.Game.SeatText[seat], colour})
		}
		for _, pair := range pairs {
			if ratio := wcag.Contrast(pair[0], pair[1]); ratio < wcag.Text {
				t.Errorf("%s: %v has a contrast of %.1f", name, pair, ratio)
			}
		}
		for _, mark := range [][2]Colour{
			{theme.Game.Outer, theme.Game.Hex}, {theme.Life.Axes, theme.Life.Background},
			{theme.Life.Born, theme.Life.Background}, {theme.Life.Dying, theme.Life.Background},
		} {
			if ratio := wcag.Contrast(mark[0], mark[1]); ratio < wcag.Graphics {
				t.Errorf("%s: the mark %v has a contrast of %.1f", name, mark, ratio)
			}
		}
	}
}

func TestAUsersThemeHoldsOnlyWhatItChanges(t *testing.T) {
	cfg := loadWith(t, "themes/night.toml", "accent = '#f80'\nbase = 'dark'", "themes/bad.toml",
		"\n[life]\ncell = 'red'")
	night, err := cfg.Theme("Night")
	if err != nil || night.Accent != (Colour{255, 136, 0, 255}) || night.Text != builtInTheme("dark").Text {
		t.Errorf("got %v, %v", night, err)
	}
	if !slices.Contains(cfg.Themes(), "night") {
		t.Errorf("the themes are %v", cfg.Themes())
	}
	bad, err := cfg.Theme("bad")
	wantError(t, err, "bad.toml:3: life.cell must be a colour")
	if bad.Text != builtInTheme(lightTheme).Text {
		t.Error("a broken theme gives nothing to go on with")
	}
	_, err = cfg.Theme("nihgt")
	wantError(t, err, `did you mean "night"?`)
}
