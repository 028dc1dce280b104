package cmd_test

import (
	"regexp"
	"strings"
	"testing"

	"colony/app/internal/cli"
)

func TestThePlayersCommands(t *testing.T) {
	const pocket = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 3,1 2,1 stacks 0,0:2:9 3,0:1:3"
	t.Setenv("COLONY_HOME", t.TempDir())
	for _, c := range []struct {
		args  []string
		input string
		exit  int
		want  string
	}{
		{[]string{"engine", "--threads=1"}, "ugi", 0, `option name Threads type spin default 1 `},
		{
			[]string{"engine"},
			"setoption name Rules value classic\nposition startpos moves 0,0+1,0+0,1+1,1\ngo depth 1", 0,
			`bestmove \S+\+`,
		},
		{
			[]string{"engine"}, "setoption name Script value default\nposition fen " + pocket + "\ngo depth 2", 0,
			`^info depth(.*\n)+bestmove 3,0>1,0`,
		},
		{
			[]string{"engine"}, "setoption name Script value missing.lua\nisready", 0,
			`^info string error: .*missing.lua.*\nreadyok`,
		},
		{[]string{"analyze", pocket, "--depth=4"}, "", 0, `\+2.00  proven win +3,0>1,0:`},
		{
			[]string{"analyze", pocket, "--depth=4", "--json", "--lines=1"}, "", 0,
			`^\{"player":1,"phase":"splitting","moves":\[\{"move":"3,0>1,0:.","sizes":\[[\d,]+\],` +
				`"score":2,"prospect":1,"proven":"win"`,
		},
		{[]string{"analyze", pocket, "moves", "3,0>2,0:1"}, "", 1, `move number 1: illegal move`},
		{[]string{"bench", "--depth=1", "--rules=tiles=2"}, "", 0, `\nnodes [1-9]\d*\nnps [1-9]`},
		{[]string{
			"match", "--us=7,ai.weights.tempo=0", "--them=level=1", "--games=4", "--nodes=500", "--rules=tiles=3",
		}, "", 0, `^\+[34] =\d -\d  wins`},
		{[]string{"match", "--us=ai.weights.tempi=0"}, "", 1, `--us: .*tempo`},
		{[]string{"match", "--sprt=5,0"}, "", 2, `the lower first`},
		{[]string{"tune", "--games=8", "--nodes=50"}, "", 0, `\[ai.weights\]\nhexes = 1.000\nspare = `},
	} {
		var out strings.Builder
		exit := cli.Run(t.Context(), c.args, cli.Host{In: strings.NewReader(c.input), Out: &out, Err: &out})
		if exit != c.exit || !regexp.MustCompile(c.want).MatchString(out.String()) {
			t.Errorf("%q exits with %d:\n%s", c.args, exit, out.String())
		}
	}
}
