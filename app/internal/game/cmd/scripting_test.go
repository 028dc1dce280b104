package cmd_test

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"colony/app/internal/cli"
	"colony/app/internal/cli/clitest"
	"colony/app/internal/game/play"
)

// withScripts starts in a fresh folder that holds files, given as names and texts in turn.
func withScripts(t *testing.T, files ...string) {
	t.Helper()
	folder := clitest.InFreshFolder(t)
	for i := 0; i < len(files); i += 2 {
		if err := folder.Write(files[i], []byte(files[i+1])); err != nil {
			t.Fatal(err)
		}
	}
}

func runApart(t *testing.T, input string, args ...string) (out, errs string) {
	t.Helper()
	var stdout, stderr strings.Builder
	cli.Run(t.Context(), args, cli.Host{In: strings.NewReader(input), Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String()
}

const (
	printsEdge = `local edge = param("edge", 0.25, 0, 1) print("edge is", edge) weights.tempo = edge`
	quickMatch = "colony match --games 1 --nodes 50 --rules tiles=2 --dealt "
)

func TestEveryWayOfSettingAParameter(t *testing.T) {
	withScripts(t, "mine.lua", printsEdge, "set.toml",
		"[ai.params.mine]\nedge = 0.75\n[ai.personalities.me]\nscript = 'mine.lua'")
	for flags, want := range map[string]string{
		"--us mine.lua":                             "mine.lua: edge is 0.25",
		"--us mine.lua,edge=0.5":                    "mine.lua: edge is 0.5",
		"--them Edge=1,5,mine.lua":                  "mine.lua: edge is 1",
		"--us mine.lua --config set.toml":           "mine.lua: edge is 0.75",
		"--us me,edge=0 --config set.toml":          "mine.lua: edge is 0\n",
		"--us mine.lua,edge=2":                      "mine.lua:1: edge must be from 0 to 1, not 2",
		"--us mine.lua,edge=much":                   `edge must be a number such as 0.5, not "much"`,
		"--us mine.lua,egde=1":                      `did you mean "edge"`,
		"--us edge=1":                               "there is no script",
		"--us mine.lua --set ai.params.mine.gone=1": "ai.params.mine",
	} {
		if output, _ := clitest.RunLine(t, quickMatch+flags); !strings.Contains(output, want) {
			t.Errorf("%s gives:\n%s", flags, output)
		}
	}
	out, _ := runApart(t, "setoption name Script value mine.lua\nsetoption name EDGE value 0.5\n"+
		"setoption name Params value edge=1\n"+
		"setoption name edge value 7\nsetoption name Script value mine.lua", "engine")
	want := `^(info string mine.lua: edge is (0.25|0.5|1)\n){3}info string error: .*not 7\n.*edge is 0.25\n$`
	if !regexp.MustCompile(want).MatchString(out) {
		t.Errorf("the engine says:\n%s", out)
	}
}

func TestAMatchSavesItsGamesAndPrintsOneObject(t *testing.T) {
	withScripts(t, "loud.lua", "function bonus() print('judging') return 0 end")
	args := strings.Fields(
		"match --us loud.lua --them 1 --games 4 --nodes 300 --rules tiles=3 --dealt --out games --json")
	out, errs := runApart(t, "", args...)
	var result struct{ Wins, Draws, Losses int }
	if err := json.Unmarshal([]byte(out), &result); err != nil || result.Wins+result.Draws+result.Losses != 4 {
		t.Fatalf("it prints %s%s", out, errs)
	}
	if !strings.HasPrefix(errs, "loud.lua: judging\n") || !strings.Contains(errs, "lines left out") {
		t.Errorf("standard error has %.300s", errs)
	}
	runApart(t, "", args...)
	files, _ := filepath.Glob("games/*.colony")
	wins := 0
	for _, file := range files {
		game, err := play.Open(file)
		if err != nil || !game.Position().Over() {
			t.Fatalf("%s: %v", file, err)
		}
		seat := map[bool]int{true: 1}[strings.Contains(file, "seat2")]
		if game.Position().Standing(seat).Result == 1 {
			wins++
		}
	}
	if len(files) != 8 || wins != 2*result.Wins {
		t.Errorf("%d wins in %q, after two matches of %+v", wins, files, result)
	}
}

func TestTheEngineOutlivesAFailedScript(t *testing.T) {
	const row = "position fen players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 stacks 3,0:2:1 0,0:1:"
	withScripts(t, "stuck.lua", "function choose(p) while p:pieces(hex(0, 0)) == 3 do end end",
		"picky.lua", "function score(p, seat) assert(p:pieces(hex(2, 0)) ~= 2, 'two') return p:held(seat) end")
	for input, want := range map[string]string{
		"setoption name Script value stuck.lua\n" + row + "3\ngo depth 1\nuginewgame\n" + row +
			"2\ngo depth 1": `(?s)error: .*bestmove none\n.*bestmove 0,0>2,0:1\n$`,
		"setoption name Variant value picky.lua\n" + row + "3 moves 0,0>2,0:2 2,0>1,0:1\n" + row +
			"4 moves 0,0>2,0:3 2,0>1,0:1\n" +
			"query result\nquery gameover\ngo\n" + row +
			"2 moves 0,0>2,0:1\nquery result": `(?s)two\nresponse none\n` +
			`.*response true\n.*bestmove none\nresponse p1win\n$`,
	} {
		if out, _ := runApart(t, input, "engine"); !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("%q gives:\n%s", input, out)
		}
	}
}

func TestTheEngineReplaysOnlyTheNewMoves(t *testing.T) {
	withScripts(t, "loud.lua",
		"function allow_placement(p, m) if m.to == hex(1, 0) and p.turn == 1 then print('asked') end return true end")
	const game = "position fen players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 stacks moves @1,0"
	once, _ := runApart(t, game+" @3,0\ngo perft 1\n", "engine", "--variant", "loud.lua")
	again, _ := runApart(t, game+"\n"+game+" @2,0\n"+game+" @3,0\ngo perft 1\n", "engine", "--variant", "loud.lua")
	if !strings.Contains(once, "asked") || again != once {
		t.Errorf("at once:\n%s\nmove by move:\n%s", once, again)
	}
}

func TestAnEnginesPathMayBeQuoted(t *testing.T) {
	withScripts(t)
	dir, _ := os.Getwd()
	path := filepath.Join(dir, "my engines; old", "colony")
	for them, want := range map[string]string{
		`ugi:"` + path + `" engine;Threads=1`: path, `ugi:'` + path + `'`: path, `ugi:"` + path: "is not closed",
	} {
		if _, errs := runApart(t, "", "match", "--games", "1", "--them", them); !strings.Contains(errs, want) {
			t.Errorf("%s gives %s", them, errs)
		}
	}
}

func TestAnalyzeShowsWhatAScriptDid(t *testing.T) {
	const position = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 6,0 0,1 1,1 stacks 0,0:1:16 6,0:2:16"
	withScripts(t, "mine.lua", "function choose() print('asked') return '0,0>0,1:15' end function bonus() return 5 end")
	args := []string{"analyze", position, "--script", "mine.lua", "--level", "3", "--depth", "1"}
	out, errs := runApart(t, "", args...)
	for _, want := range []string{
		`choose returns 0,0>0,1:15\.`, `would play \S+ instead`, `\nscript +\+5\.00`, `\nhexes +1 +x +1\.00 = \+1\.00`,
	} {
		if !regexp.MustCompile(want).MatchString(out) || errs != "mine.lua: asked\n" {
			t.Errorf("it lacks %s:\n%s%s", want, out, errs)
		}
	}
	var a struct {
		BuiltIn string `json:"built_in"`
		Moves   []struct {
			Move, Hook string
			Score      float64
			Terms      []struct{ Hexes float64 }
		}
	}
	out, _ = runApart(t, "", append(args, "--json")...)
	err := json.Unmarshal([]byte(out), &a)
	if err != nil || a.Moves[0].Hook != "choose" || a.BuiltIn == "" || a.BuiltIn == a.Moves[0].Move {
		t.Fatalf("it prints %s", out)
	}
	for _, m := range a.Moves {
		sum := 0.0
		for _, term := range m.Terms {
			sum += term.Hexes
		}
		if math.Abs(sum-m.Score) > 0.01 {
			t.Errorf("the terms of %+v add up to %v", m, sum)
		}
	}
}
