package player_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/ai/internal/testgames"
	"colony/ai/player"
	"colony/core/split"
)

func newPlayer(t *testing.T, change func(*player.Settings)) *player.Player {
	t.Helper()
	settings := player.DefaultSettings()
	settings.Threads, settings.HashMB, settings.Seed = 1, 1, 1
	if change != nil {
		change(&settings)
	}
	pl, err := player.New(settings)
	if err != nil {
		t.Fatal(err)
	}
	return pl
}

func playGame(ctx context.Context, t *testing.T, pl *player.Player, rules split.Rules) (moves []split.Move) {
	t.Helper()
	p, err := split.Start(rules)
	for err == nil && !p.Over() {
		var r player.Report
		if r, err = pl.Choose(ctx, p, player.Limits{Nodes: 1500}, nil); err == nil {
			moves = append(moves, r.Move)
			p, err = p.Play(r.Move)
		}
	}
	if err != nil {
		t.Fatalf("%v: %v", rules, err)
	}
	return moves
}

func TestEveryLevelPlaysWholeGamesUnderAllRules(t *testing.T) {
	settings := []string{
		"tiles=1 stack=2", "players=3 tiles=3", "players=4 stack=32 slide=any", "tiles=4 tiebreak=herd",
		"tile=0,0+1,0+2,0+2,1 touch=previous tiles=5",
	}
	for level := 1; level <= player.Strongest; level++ {
		pl := newPlayer(t, func(s *player.Settings) { s.Level, s.Threads = player.DefaultLevel(level), 1+level%2*2 })
		for i, text := range settings {
			if level == player.Strongest || i == level%len(settings) {
				playGame(t.Context(), t, pl, testgames.Rules(t, text))
			}
		}
	}
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	game := func(seed uint64) []split.Move {
		return playGame(t.Context(), t, newPlayer(t, func(s *player.Settings) {
			s.Seed = seed
		}), testgames.Rules(t, "tiles=3"))
	}
	if first := game(1); !slices.Equal(first, game(1)) || slices.Equal(first, game(2)) {
		t.Error("one seed must repeat its game, and another must not")
	}
}

func TestACancelledPlayerStillMovesLegally(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	playGame(ctx, t, newPlayer(t, nil), split.Standard())

	report, err := newPlayer(t, nil).Choose(ctx, testgames.Positions(t, "", 1)[2], player.Limits{Infinite: true}, nil)
	if err != nil || report.Nodes > 500 {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestSolvedEndgamesAreProven(t *testing.T) {
	table, err := os.ReadFile("testdata/endgames.tsv")
	if err != nil {
		t.Fatal(err)
	}
	checkEndgames(t, table)
}

func TestTheRefereesEndgamesAreProven(t *testing.T) {
	table, err := os.ReadFile("../../../shared/data/endgames.tsv")
	if err != nil {
		t.Skip("the reference endgames are not beside the repository:", err)
	}
	checkEndgames(t, table)
}

func checkEndgames(t *testing.T, table []byte) {
	t.Helper()
	pl := newPlayer(t, nil)
	for line := range strings.Lines(string(table)) {
		columns := strings.Split(strings.TrimSpace(line), "\t")
		r, err := pl.Choose(t.Context(), testgames.Parse(t, columns[0]), player.Limits{Depth: 2}, nil)
		if err != nil || !r.Proven || strconv.Itoa(int(r.Score)) != columns[1] ||
			!slices.Contains(strings.Fields(columns[2]), r.Move.String()) {
			t.Errorf("got %+v, %v for %s", r, err, line)
		}
	}
}

func TestAnalysisPutsTheProvenWinFirst(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 3,1 4,1 2,1 3,-1 4,-1 "+
		"stacks 0,0:2:9 5,0:1:3")
	reports, err := analysis.Best(t.Context(), newPlayer(t, nil), p, player.Limits{Depth: 6}, 9)
	if err != nil || len(reports) != len(p.Moves()) {
		t.Fatalf("got %+v, %v", reports, err)
	}
	if best, worst := reports[0], reports[len(reports)-1]; best.Proof() != "win" || best.Score != 2 ||
		best.Move.To.Q != 1 || worst.Score >= 0 {
		t.Errorf("got %+v and %+v", best, worst)
	}
}

type script player.Hooks

func (s script) NewHooks() (player.Hooks, error) { return player.Hooks(s), nil }

func TestAFailingScriptIsNeverReplaced(t *testing.T) {
	broken := errors.New("broken")
	pl := newPlayer(t, func(s *player.Settings) {
		s.Threads = 2
		s.Script = script{Evaluate: func(*split.Position, int, *eval.Features, float64) (float64, error) {
			return 0, broken
		}}
	})
	if _, err := pl.Choose(t.Context(), testgames.Positions(t, "", 1)[3], player.Limits{Depth: 3}, nil); !errors.Is(err,
		broken) {
		t.Errorf("got %v", err)
	}
}

// fewestWins turns the game round, which makes every shortcut about stranded pieces wrong.
type fewestWins struct{}

func (fewestWins) Allows(*split.Position, split.Move) bool { return true }
func (fewestWins) Score(p *split.Position, seat int) int   { return -p.Held(seat) }
func (fewestWins) Err() error                              { return nil }

func TestAVariantIsPlayedToWin(t *testing.T) {
	rules := split.Standard()
	rules.Variant = fewestWins{}
	p, err := split.ParsePosition(rules,
		"players 2 turn 1 left 0 cells -1,0 0,0 5,0 6,0 7,0 0,1 0,2 0,3 stacks 0,0:1:4 5,0:2:3")
	if err != nil {
		t.Fatal(err)
	}
	// All three pieces go into a dead end and stay there.
	r, err := newPlayer(t, nil).Choose(t.Context(), p, player.Limits{Depth: 6}, nil)
	if err != nil || r.Move.String() != "0,0>-1,0:3" {
		t.Errorf("got %+v, %v", r, err)
	}
}
