package study

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/core/hex"
	"colony/core/split"
)

func byScore(a, b player.Report) int { return cmp.Compare(b.Score, a.Score) }

// finding rates placements on the hexes 0,0, 1,0 and so on. The one on 3,0 was played.
func finding(effort int64, scores ...float64) Finding {
	f := Finding{Effort: effort}
	for q, score := range scores {
		r := player.Report{Move: split.Place(hex.Hex{Q: q}), Score: score, Prospect: score / 10}
		f.Best = append(f.Best, r)
		if q == 3 {
			f.Played = &r
		}
	}
	slices.SortStableFunc(f.Best, byScore)
	f.Best = f.Best[:LiveLines]
	return f
}

func TestAVerdictAgreesWithEveryStageOfTheAnalysis(t *testing.T) {
	p, random := onTwoTiles(t, "").Position(), rand.New(rand.NewPCG(1, 1))
	blamed, withdrawn := 0, 0
	for range 200 {
		scores := func() (scores []float64) {
			for range 6 {
				scores = append(scores, random.NormFloat64())
			}
			return scores
		}
		verdict := finding(3, scores()...)
		verdict.Best = verdict.Best[:1]
		r := RemarkOn(verdict)
		r.setLead(p, 1)
		for effort := range int64(6) {
			lost, live := r.Lost, finding(effort, scores()...)
			r.Revise(p, 1, live)
			shown := r.Align(&live)
			better := slices.ContainsFunc(shown.Best, func(row player.Report) bool { return row.Move == r.Better })
			sorted := slices.IsSortedFunc(shown.Best, byScore)
			if !better || !sorted || len(shown.Best) != LiveLines || r.Lead != -shown.Best[0].Score ||
				r.Lost > 0 && r.hint == live.Played.Move || lost > 0 && r.Lost == 0 && !r.Withdrawn ||
				effort <= 3 && r.Lost != lost {
				t.Fatalf("at effort %d, %+v is shown beside %+v", effort, r, shown.Best)
			}
			if r.Lost > 0 {
				blamed++
			} else if r.Withdrawn {
				withdrawn++
			}
		}
	}
	if blamed == 0 || withdrawn == 0 {
		t.Errorf("%d verdicts stood, and %d were withdrawn", blamed, withdrawn)
	}
}

func TestARefutationSaysWhatAMoveCosts(t *testing.T) {
	const field = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 0,1 1,1 2,1 3,1 stacks "
	size := regexp.MustCompile(` ×\d+`) // several may be equally good
	for _, c := range []struct{ stacks, move, want string }{
		{"0,0:1:4 3,0:2:4", "0,0>0,1:1", "After A4–A2 your stack of 3 on A1 has no exit; 2 pieces end up shut in."},
		{"1,0:1:4 0,0:2:4", "1,0>3,0:1", "Now the stack of 4 on A1 gets away; 3 pieces could have been shut in."},
		{"2,0:1:4 0,1:2:1 0,0:2:1 1,1:2:1 3,1:2:2", "2,0>1,0:3",
			"After A3–A2 your stack of 3 on A2 has no exit; 2 pieces end up shut in."},
	} {
		p, err := play.ReadPosition(split.Standard(), field+c.stacks)
		check(t, err)
		f, err := analyser(t, 0).Judge(t.Context(), p, new(moveOf(t, c.move)))
		check(t, err)
		if f.Refutation == nil {
			t.Errorf("%s has no refutation", c.move)
		} else if got := size.ReplaceAllString(f.Refutation.Explain(newGame(t, "").Setup), ""); got != c.want {
			t.Errorf("%s: %q, want %q", c.move, got, c.want)
		}
	}
}

func TestARefutationsLineBearsOutItsWords(t *testing.T) {
	told := map[cost]int{}
	for seed, rules := range []string{
		"tiles=2 stack=6", "tiles=3 stack=8", "tiles=2 stack=5 players=3", "tiles=2 stack=6 tiebreak=herd",
	} {
		game := newGame(t, rules)
		playAtRandom(t, game, rand.New(rand.NewPCG(uint64(seed), 1)), 100)
		for n, remark := range reviewed(t, analyser(t, 2000), game) {
			r := remark.Refutation
			if (r != nil) != (remark.Lost > 0 && game.At(n).TilesLeft() <= 1) {
				t.Fatalf("%s, move %d: %+v", rules, n, remark)
			} else if r == nil {
				continue
			}
			told[r.cost]++
			shown := map[cost]Demonstration{escape: r.Missed, shutIn: r.Line}[r.cost]
			line, err := game.Line(play.Variation{At: n, Moves: shown.Moves})
			check(t, err)
			for _, mark := range shown.ShutIn {
				if !slices.Contains(ShutIn(line.Position()), mark) ||
					(mark.Seat == game.At(n).Turn()) != (r.cost == shutIn) {
					t.Errorf("%s, move %d: %v is not shut in after %v", rules, n, mark, shown.Moves)
				}
			}
			if r.Line.Moves[0] != game.Move(n) ||
				shown.Moves != nil && (r.amount != spare(shown.ShutIn) || r.stack.Pieces < 2) {
				t.Errorf("%s, move %d: %+v", rules, n, r)
			}
		}
	}
	if told[shutIn] == 0 || told[escape] == 0 {
		t.Errorf("the costs were %v", told)
	}
}
