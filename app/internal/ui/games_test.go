package ui

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// TestNoGameIsEverLost plays, leaves, renames, deletes and restarts at random, and holds the shelf to a model.
// The UI thread's queue never runs, so the computer never answers.
func TestNoGameIsEverLost(t *testing.T) {
	for seed := range uint64(8) {
		u := &gamer{t: t, random: rand.New(rand.NewPCG(seed, 11)), folder: store.FolderAt("")}
		u.start()
		u.ChangeSettings(func(s *config.Settings) {
			s.Play.Seats, s.Play.Rules, s.Play.Dealt = []string{config.Person, config.Person}, "tiles=1 stack=3", true
		})
		for step := range 80 {
			u.act()
			if step%5 == 0 {
				u.check(fmt.Sprintf("seed %d, step %d", seed, step))
			}
		}
		u.restart()
		u.check(fmt.Sprintf("seed %d, at the end", seed))
	}
}

// modelGame is a game as the user last saw it.
type modelGame struct {
	name, text string
	imported   string // its text when it came from a review
	changed    int
	inMatch    bool
}

type gamer struct {
	*uitest.Window
	t      *testing.T
	random *rand.Rand
	folder *store.Folder

	games   []*modelGame // the latest first
	deleted []*modelGame
	clock   int
	playing *modelGame
}

func (u *gamer) start() {
	u.Window, u.playing = uitest.NewIn(u.t, uitest.Phone, u.folder), nil
	Start(u.Shell)
}

// restart ends the app as a desktop does, or as a phone does: in the background, and without a further word.
func (u *gamer) restart() {
	if u.random.IntN(2) == 0 {
		u.Close()
	} else {
		u.SetPaused(true)
	}
	u.start()
}

func (u *gamer) press(keys ...string) {
	for _, key := range keys {
		u.Press(key)
	}
}

// inView returns the text of the game on the screen.
func (u *gamer) inView() string {
	u.Press("Ctrl+C")
	return fyne.CurrentApp().Clipboard().Content()
}

func (u *gamer) enter(game *modelGame, keys ...string) {
	u.Home()
	u.press(keys...)
	if game == nil {
		game = &modelGame{text: u.inView()}
	} else if text := u.inView(); text != game.text {
		u.t.Fatalf("%q opened\n%swant\n%s", keys, text, game.text)
	}
	u.playing = game
}

func (u *gamer) touch(game *modelGame) {
	u.clock++
	u.games = slices.DeleteFunc(u.games, func(g *modelGame) bool { return g == game })
	u.games, game.changed = slices.Insert(u.games, 0, game), u.clock
}

func (u *gamer) find(wanted func(*modelGame) bool) *modelGame {
	if i := slices.IndexFunc(u.games, wanted); i >= 0 {
		return u.games[i]
	}
	return nil
}

func (u *gamer) act() {
	switch n := u.random.IntN(100); {
	case n < 40 && u.playing != nil:
		u.press(oneOf(u.random, [][]string{{"Return"}, {"U"}, {"Y"}, slices.Repeat([]string{"Return"}, 20)})...)
		if text := u.inView(); text != u.playing.text {
			u.playing.text = text
			u.touch(u.playing)
		}
	case n < 50 && u.playing != nil && u.Says("Play again"):
		u.tryAgain()
	case n < 55:
		u.enter(nil, "N", "Return")
	case n < 60:
		u.enter(nil, "T")
	case n < 65:
		u.enter(u.find(func(g *modelGame) bool { return g.inMatch }), "M", "Return")
		u.playing.inMatch = true
	case n < 75:
		u.restart()
	case n < 80 && len(u.games) > 0:
		u.enter(u.games[0], "C")
	case len(u.games) > 0:
		u.useList()
	}
}

func (u *gamer) tryAgain() {
	u.press("V", "Left", "Return")
	text := u.inView()
	u.playing = cmp.Or(u.find(func(g *modelGame) bool {
		return g.imported == text && g.text == text
	}), &modelGame{text: text, imported: text})
	u.touch(u.playing)
}

func (u *gamer) useList() {
	row := u.random.IntN(len(u.games))
	game, way := u.games[row], append([]string{"G"}, slices.Repeat([]string{"Down"}, row+1)...)
	u.Home()
	u.playing = nil
	switch u.random.IntN(4) {
	case 0:
		u.enter(game, append(way, "Return")...)
	case 1:
		game.name = fmt.Sprint("name ", u.random.IntN(100))
		u.press(append(way, "F2")...)
		uitest.All[*shell.TextField](u.Window)[0].SetText(game.name)
		u.Tap("Rename")
	case 2:
		u.press(append(way, "Delete")...)
		u.games, u.deleted = slices.Delete(u.games, row, row+1), append(u.deleted, game)
	default:
		u.press("G", "U")
		if len(u.deleted) > 0 {
			last := len(u.deleted) - 1
			u.games, u.deleted = append(u.games, u.deleted[last]), u.deleted[:last]
			slices.SortFunc(u.games, func(a, b *modelGame) int { return b.changed - a.changed })
		}
	}
}

func (u *gamer) check(when string) {
	var got, want []string
	for _, item := range u.Shelf.List(shelf.Games) {
		record, err := item.Load()
		got = append(got, fmt.Sprintln(record.Name, string(record.Data), err))
	}
	for _, game := range u.games {
		want = append(want, fmt.Sprintln(game.name, game.text, nil))
	}
	if !slices.Equal(got, want) {
		u.t.Fatalf("%s: the shelf holds\n%s\nwant\n%s", when, strings.Join(got, ""), strings.Join(want, ""))
	}
}
