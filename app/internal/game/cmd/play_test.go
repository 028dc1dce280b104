package cmd_test

import (
	"os"
	"strings"
	"testing"

	"colony/app/internal/cli"
)

// typeInto runs a command with lines as its input, and returns the exit code and all that it printed.
func typeInto(t *testing.T, args string, lines ...string) (int, string) {
	t.Helper()
	var out strings.Builder
	code := cli.Run(t.Context(), strings.Fields(args),
		cli.Host{In: strings.NewReader(strings.Join(lines, "\r\n")), Out: &out, Err: &out})
	return code, out.String()
}

func expectInOrder(t *testing.T, output string, parts ...string) {
	t.Helper()
	rest := output
	for _, part := range parts {
		var found bool
		_, rest, found = strings.Cut(rest, part)
		if !found {
			t.Fatalf("no %q where it belongs in\n%s", part, output)
		}
	}
}

func TestPlayAWholeGameInTheTerminal(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	code, output := typeInto(t, "play --players 2 --rules tiles=1",
		"0,0+1,0+0,1+1,1", "9,9+10,9+9,10+10,10", "2, 0 + 3,0 + 2,1 + 3,1", "dance",
		"1,0", "@0,0", "moves", "1,0>2,0:1", "1,0 SW 1")
	expectInOrder(t, output, "does not touch the field", "(o)", "neither a move nor a command", "[A16]",
		"1,0>0,1:1 to 15",
		"cannot stop there", "Player 2 is skipped: every stack is shut in.", "--continue")

	code2, output := typeInto(t, "play --continue", "undo", "redo", "1,0 se 14", "1,1 e 13", "3,1 nw 12", "3,0 w 11",
		"2,0 se 1")
	expectInOrder(t, output, "[A15]", "[A16]", "[A15]", "Player 1 wins by 6")
	if code != 0 || code2 != 0 {
		t.Errorf("exit codes %d and %d", code, code2)
	}
}

func TestPlayTheComputerSaveAndOpen(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	_, output := typeInto(t, "play --level 1 --seed 4 --rules classic", "0,0", "auto", "save my.colony", "quit")
	expectInOrder(t, output, "You (A): ", "Computer (B): ", "place your stack", "Saved my.colony")
	_, output = typeInto(t, "play my.colony")
	expectInOrder(t, output, "tiebreak=herd", "place your stack")

	if code, output := typeInto(t,
		"play --level 1 --dealt --seats computer,computer,computer --rules tiles=2"); code != 0 ||
		!strings.Contains(output, "Score: Computer 1") {
		t.Errorf("exit code %d after\n%s", code, output)
	}
}

func TestPlayOffersTheBuiltInPlayerForAFailedScript(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	if err := os.WriteFile("bad.lua", []byte("function choose()\n  error('\\27[2Jgone')\nend\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	code, output := typeInto(t, "play --level 1 --script bad.lua", "0,0", "no")
	expectInOrder(t, output, "bad.lua:2", "built-in player?", "--continue")
	if code != cli.ExitBadInput || strings.Contains(output, "\x1b") {
		t.Errorf("exit code %d after %q", code, output)
	}
	_, output = typeInto(t, "play --continue", "yes")
	expectInOrder(t, output, "bad.lua:2", "Computer (B): ", "Tiles left: 14")
}

func TestPlayRefusesWhatItCannotUse(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	for _, c := range []struct {
		args, want string
		code       int
	}{
		{"play --level 9", "from 1 to 8", cli.ExitBadUsage},
		{"play --players 5", "from 1 to 4", cli.ExitBadUsage},
		{"play --continue --level 2", "for a new game", cli.ExitBadUsage},
		{"play --seats person,robot", "robot", cli.ExitBadInput},
		{"play --seats person,person,person,person,person", "players", cli.ExitBadInput},
		{"play --personality hunted", "hunter", cli.ExitBadInput},
		{"play --continue", "no game to continue", cli.ExitBadInput},
		{"play --game 1", "no game 1", cli.ExitBadInput},
		{"play --game 1 --continue", "none of the others", cli.ExitBadUsage},
		{"play absent.colony", "absent.colony", cli.ExitBadInput},
		{"paly", `did you mean "play"`, cli.ExitBadUsage},
	} {
		if code, output := typeInto(t, c.args); code != c.code || !strings.Contains(output, c.want) {
			t.Errorf("%s: exit code %d after %q", c.args, code, output)
		}
	}
}
