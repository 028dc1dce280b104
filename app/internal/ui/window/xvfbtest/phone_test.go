package xvfbtest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"colony/app/internal/game/play"
)

// TestThePhoneBuild plays through the driver that Android uses, which has taps and no keys.
func TestThePhoneBuild(t *testing.T) {
	d := newDesktop(t, forPhone)
	t.Run("plays a game", func(t *testing.T) { testPhoneGame(t, d) })
	t.Run("tells fingers apart", func(t *testing.T) { testFingers(t, d) })
}

func testPhoneGame(t *testing.T, d *desktop) {
	t.Helper()
	d.t = t
	file := filepath.Join(t.TempDir(), "short.colony")
	d.check(os.WriteFile(file, []byte("colony game 1\nrules tiles=1 stack=3\nlevel 1\nseed 1\nmoves\nend\n"), 0o644))
	defer d.open(file)()

	pause := 250 * time.Millisecond
	d.until("taps on Hint and on the main button have played the game to its end", func() bool {
		// Before a hint has come, the main button may offer to finish the game. The first tap closes that offer.
		// The window drops a tap that comes just after a sheet has opened or closed.
		d.xdotool("sleep", "0.7", "mousemove", "360", "1420", "click", "--repeat", "2", "--delay", "700", "1")
		time.Sleep(pause)
		pause += pause / 8 // a loaded machine takes longer over a hint
		d.xdotool("mousemove", "640", "1312", "click", "1")
		// A tap too many is on Play again.
		return slices.ContainsFunc(d.games(), func(game *play.Stored) bool { return game.Position().Over() })
	})
}
