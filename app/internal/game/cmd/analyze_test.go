package cmd_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"colony/app/internal/cli"
	"colony/app/internal/cli/clitest"
	"colony/app/internal/game/cmd"
	"colony/app/internal/text/i18n"
)

// In this game, the fifth move loses a hex.
const withSlip = "colony game 1\nrules tiles=1 stack=4\nmoves\n" +
	"0,0+1,0+0,1+1,1\n2,0+3,0+2,1+3,1\n@1,0\n@0,0\n1,0>3,0:1\nend\n"

func withGame(t *testing.T) {
	t.Helper()
	t.Setenv("COLONY_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	if err := os.WriteFile("g.colony", []byte(withSlip), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestAnalyzeTakesGamesAndEitherNotation(t *testing.T) {
	withGame(t)
	for _, c := range []struct {
		args string
		code int
		want []string
	}{
		{"g.colony --at 4", 0, []string{"[A4]", "Player 1 (A) is splitting", "proven win", "1,0>0,1:", "The sizes 1-"}},
		{"g.colony", 0, []string{"Player 2 (B)"}},
		{"g.colony --at 2 moves A2 A1 A2-A4 x1", 0, []string{"[A3]", "Player 2 (B)"}},
		{"--rules tiles=1 startpos moves 0,0+1,0+0,1+1,1 -1,0+-2,1+-1,1+-2,2", 0,
			[]string{"is placing", "the stack can go"}},
		{"g.colony --at 6", cli.ExitBadInput, []string{"from 0 to 5, not 6"}},
		{"startpos --at 1", cli.ExitBadUsage, []string{"for a saved game"}},
		{"absent.colony", cli.ExitBadInput, []string{"absent.colony"}},
	} {
		code, output := typeInto(t, "analyze --nodes 20000 "+c.args)
		expectInOrder(t, output, c.want...)
		if code != c.code {
			t.Errorf("%s: exit code %d", c.args, code)
		}
	}
}

func TestAnalyzeRanksTilesWithChances(t *testing.T) {
	withGame(t)
	var a cmd.AnalysisOutput
	if err := json.Unmarshal([]byte(clitest.Printed(t,
		strings.Fields("analyze startpos moves 0,0+1,0+0,1+1,1 --nodes 5000 --json")...)), &a); err != nil ||
		len(a.Moves) != 5 {
		t.Fatalf("%+v, %v", a, err)
	}
	for _, m := range a.Moves {
		if math.Abs(m.WDL[0]+m.WDL[1]+m.WDL[2]-1) > 1e-9 || m.Reason == "" || m.Score > a.Moves[0].Score {
			t.Errorf("%+v", m)
		}
	}
}

func TestReviewListsEveryMove(t *testing.T) {
	withGame(t)
	var r cmd.Review
	if err := json.Unmarshal([]byte(clitest.Printed(t, "review", "g.colony", "--json")), &r); err != nil ||
		len(r.Moves) != 5 {
		t.Fatalf("%+v, %v", r, err)
	}
	m := r.Moves[4]
	if m.Player != 1 || m.Move != "1,0>3,0:1" || !strings.HasPrefix(m.Best, "1,0>0,1:") ||
		m.Lost == 0 || m.Refutation[0] != m.Move {
		t.Errorf("the last move is %+v", m)
	}
	expectInOrder(t, clitest.Printed(t, "review", "g.colony"), "1,0>3,0:1", "Slip. It lost 1 hex. Better was 1,0>0,1:",
		"Now the stack of 4 on 0,0 gets away; 3 pieces could have been shut in.", "Line: 1,0>3,0:1 0,0>")
}

func TestPlayFromAPositionAndUndoAtTheEnd(t *testing.T) {
	withGame(t)
	t.Cleanup(func() { i18n.Use("en") })
	const position = "players 2 turn 2 left 0 cells 0,0 1,0 2,0 3,0 stacks 0,0:2:2 3,0:1:1"
	for language, want := range map[string][]string{
		"en": {"level 3", "You win by 1!", "the game is over", position, "A4"},
		"es": {"nivel 3", position},
	} {
		var out strings.Builder
		args := []string{"play", "--level=3", "--position", position, "--set", "window.language=" + language}
		cli.Run(t.Context(), args,
			cli.Host{In: strings.NewReader("a1-a3 x1\nA1\nundo\nposition\nnames\n"), Out: &out, Err: &out})
		expectInOrder(t, out.String(), want...)
	}
}

func TestJSONRanksAsTheTextDoesAndProvesInOneWay(t *testing.T) {
	withGame(t)
	analyse := func(flags string) string {
		return clitest.Printed(t,
			strings.Fields("analyze g.colony --at 4 --nodes 20000 --threads 1 --seed 1 "+flags)...)
	}
	var bySlide, eachSize cmd.AnalysisOutput
	var review cmd.Review
	err := errors.Join(
		json.Unmarshal([]byte(analyse("--lines 99 --json")), &bySlide),
		json.Unmarshal([]byte(analyse("--lines 99 --json --each-size")), &eachSize),
		json.Unmarshal([]byte(clitest.Printed(t, "review", "g.colony", "--json")), &review))
	if err != nil || len(eachSize.Moves) != 3*len(bySlide.Moves) || len(bySlide.Moves[0].Sizes) < 2 {
		t.Fatalf("by slide %+v, each size %+v, %v", bySlide, eachSize, err)
	}
	var lines []string
	for _, m := range bySlide.Moves {
		lines = append(lines, "  "+strings.Join(m.Line, " "))
	}
	expectInOrder(t, analyse("--lines 99"), lines...)
	played, proofs := review.Moves[4], map[string]string{}
	for _, m := range eachSize.Moves {
		proofs[m.Move] = m.Proven
	}
	if played.Proven == "" || played.Proven != proofs[played.Move] {
		t.Errorf("the review proves %q, and the analysis %v", played.Proven, proofs)
	}
}
