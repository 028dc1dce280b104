package xvfbtest

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

// games returns the games as the program last saved them, the latest first. None is ever damaged, whenever it is read.
func (d *desktop) games() (games []*play.Stored) {
	d.t.Helper()
	s := shelf.Open(store.FolderAt(d.home), nil)
	for _, item := range s.List(shelf.Games) {
		game, err := play.Load(s, item)
		if errors.Is(err, shelf.ErrGone) {
			return d.games()
		}
		d.check(err)
		games = append(games, game)
	}
	return games
}

func (d *desktop) saved() *play.Stored {
	if games := d.games(); len(games) > 0 {
		return games[0]
	}
	return nil
}

func (d *desktop) moves() int {
	if game := d.saved(); game != nil {
		return game.Len()
	}
	return 0
}

func TestTheRealProgram(t *testing.T) {
	d := newDesktop(t, forDesktop)

	t.Run("plays a game that outlives a kill", func(t *testing.T) {
		d.t = t
		file := filepath.Join(t.TempDir(), "short.colony")
		d.check(os.WriteFile(file, []byte("colony game 1\nrules tiles=2 stack=4\nlevel 1\nseed 1\nmoves\nend\n"),
			0o644))
		kill := d.open(file)
		d.until("clicks on Lay have laid the field", func() bool {
			d.xdotool("mousemove", "300", "656", "click", "1")
			return d.moves() >= 4
		})
		kill()
		before := d.saved()

		defer d.open()()
		d.until("Enter has continued the game and played it to its end", func() bool {
			d.xdotool("key", "Return")
			game := d.saved()
			return game != nil && game.Position().Over()
		})
		if after := d.saved(); after.Seed != 1 || after.At(before.Len()).String() != before.Position().String() {
			t.Errorf("the game\n%swent on as\n%s", before.Text(), after.Text())
		}
	})

	t.Run("reports a broken theme, and changes the theme and the language", func(t *testing.T) { testThemes(t, d) })

	t.Run("says that there is no display, and nothing else", func(t *testing.T) {
		d.t = t
		for _, display := range []string{"", "nonsense"} {
			d.display = display
			output, err := d.command(d.program).CombinedOutput()
			lines := strings.Split(strings.TrimSpace(string(output)), "\n")
			if err == nil || len(lines) != 2 || !strings.Contains(lines[1], "colony play") {
				t.Errorf("with DISPLAY=%s: %v\n%s", display, err, output)
			}
		}
	})
}
