package ui

import (
	"cmp"
	"os"
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

const (
	warmUpRounds = 6
	soakRounds   = 200
	// soakGrowth allows for the index of the games and drawings that the rounds add to the shelf.
	soakGrowth = 3 // MB
)

// BenchmarkSoak visits every screen 200 times, and fails unless the heap stays level. Themes change in the
// first half only: a change empties Fyne's font cache, and would hide a leak there.
func BenchmarkSoak(b *testing.B) {
	w := uitest.NewIn(b, uitest.Phone, store.FolderAt(b.TempDir()))
	Start(w.Shell)
	for b.Loop() {
		soak(w, warmUpRounds, true)
		start, goroutines := settledHeap(w), runtime.NumGoroutine()
		soak(w, soakRounds/2, true)
		middle := settledHeap(w)
		soak(w, soakRounds/2, false)
		end := settledHeap(w)

		games, drawings := len(w.Shelf.List(shelf.Games)), len(w.Shelf.List(shelf.Drawings))
		if games == 0 || drawings == 0 {
			b.Errorf("the keys have made %d games and %d drawings", games, drawings)
		}
		b.ReportMetric(start, "MB-at-start")
		b.ReportMetric(middle, "MB-halfway")
		b.ReportMetric(end, "MB-at-end")
		if max(middle, end) > start+soakGrowth || runtime.NumGoroutine() > goroutines {
			b.Errorf("the heap went from %.1f to %.1f and %.1f MB, and %d goroutines became %d",
				start, middle, end, goroutines, runtime.NumGoroutine())
		}
	}
}

func soak(w *uitest.Window, rounds int, changeThemes bool) {
	themes, languages := w.Config.Themes(), i18n.Languages()
	for round := range rounds {
		if changeThemes {
			w.ChangeSettings(func(s *config.Settings) {
				s.Window = config.Window{
					Theme: themes[round%len(themes)], Language: languages[round%len(languages)].Code,
				}
			})
		}
		for i, screen := range screens {
			screen.visit(w)
			typeAndErase(w)
			for _, key := range soakKeys[screen.name] {
				w.Press(key)
				w.Settle()
				typeAndErase(w)
			}
			// Fyne loads fonts and cleans its caches when it draws. That is slow here, so the screens take turns,
			// but for the one with the editor.
			if i == round%len(screens) || screen.name == "workshop" {
				w.Window.Canvas().Capture()
			}
			w.Press("F10")
			w.Settle()
			w.Home()
		}
	}
}

// soakKeys edit, run and open sheets.
var soakKeys = map[string][]string{
	"game":     {"Return"},
	"squares":  {"Ctrl+N", "R", "Right", "P", "Escape", "G", "Escape"},
	"hexes":    {"Right", "E", "Space"},
	"workshop": {"Ctrl+S"},
}

// typeAndErase uses each text field in view.
func typeAndErase(w *uitest.Window) {
	type field interface {
		fyne.CanvasObject
		fyne.Focusable
		SelectedText() string
	}
	for _, f := range uitest.All[field](w) {
		test.Type(f, "12")
		for range 2 {
			f.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		}
	}
}

// settledHeap returns the live heap in MB, once Fyne has let go of the widgets that are out of sight.
func settledHeap(w *uitest.Window) float64 {
	const cleaningInterval = 10 * time.Second
	expiry, _ := time.ParseDuration(os.Getenv("FYNE_CACHE"))
	for range 2 { // destroying a widget can renew the cache's hold on its parts
		w.Settle()
		time.Sleep(max(cmp.Or(expiry, time.Minute), cleaningInterval) + time.Second)
		w.Settle()
		w.Window.Canvas().Capture()
	}
	runtime.GC()
	runtime.GC() // the first only retires what is in a sync.Pool
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}
