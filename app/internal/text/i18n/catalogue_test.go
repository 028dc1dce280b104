package i18n

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestTextsFollowTheLanguage(t *testing.T) {
	t.Cleanup(func() { Use("en") })
	tr := New(fstest.MapFS{"locale/ru.toml": {Data: []byte(`
"Level %d" = "Уровень %d"
"%d hex" = ["%d клетка", "%d клетки", "%d клеток"]`)}})

	for locale, want := range map[string]string{
		"ru_RU": "Уровень 3", "RU": "Уровень 3", "ru_RU.UTF-8": "Уровень 3",
		"es": "Level 3", "fr": "Level 3", "be-RU": "Level 3", "C": "Level 3", "": "Level 3",
	} {
		Use(locale)
		if got := tr.T("Level %d", 3); got != want {
			t.Errorf("in %q got %q, want %q", locale, got, want)
		}
	}

	for _, c := range []struct {
		locale string
		count  int
		want   string
	}{
		{"en", 1, "1 hex"}, {"en", 0, "0 hexes"}, {"en", 21, "21 hexes"},
		{"ru", 1, "1 клетка"}, {"ru", 3, "3 клетки"}, {"ru", 5, "5 клеток"}, {"ru", 11, "11 клеток"},
		{"ru", 21, "21 клетка"}, {"ru", 112, "112 клеток"}, {"ru", -2, "-2 клетки"},
	} {
		Use(c.locale)
		if got := tr.N("%d hex", "%d hexes", c.count); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryLanguageHasAFormForEveryCount(t *testing.T) {
	for _, language := range languages {
		for n := range 200 {
			for _, count := range []int{n, n * 1e6, math.MaxInt - n} {
				if language.form(count) < 0 {
					t.Fatalf("%s has no form for %d", language.Code, count)
				}
			}
		}
	}
}
