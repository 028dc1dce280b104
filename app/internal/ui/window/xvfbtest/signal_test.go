package xvfbtest

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestASignalEndsTheWindowWithItsWorkSaved(t *testing.T) {
	d := newDesktop(t, forDesktop)
	file := filepath.Join(t.TempDir(), "begun.colony")
	d.check(os.WriteFile(file, []byte("colony game 1\nseats person person\nmoves\n0,0+1,0+0,1+1,1\nend\n"), 0o644))
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		// A file in the shelf's way keeps the game in memory until just before the signal.
		d.home = t.TempDir()
		obstacle := filepath.Join(d.home, "shelf")
		d.check(os.WriteFile(obstacle, nil, 0o644))
		program := d.command(d.program, "--set", "window.theme=light", file)
		var output strings.Builder
		program.Stderr = &output
		d.check(program.Start())
		d.placeWindow()
		d.untilDimmed("the warning of a failed write")
		d.check(os.Remove(obstacle))
		d.check(program.Process.Signal(signal))
		if err := program.Wait(); err != nil || d.moves() != 1 {
			t.Errorf("after %v: %v, and %d moves are saved\n%s", signal, err, d.moves(), &output)
		}
	}
}
