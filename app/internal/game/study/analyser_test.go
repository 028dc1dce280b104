package study

import (
	"context"
	"fmt"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/core/split"
)

func TestDeepeningEndsWithAProofOrWithItsContext(t *testing.T) {
	var last Finding
	won := onTwoTiles(t, "stack=4", "@1,0", "@0,0").Position()
	check(t, analyser(t, 0).Deepen(t.Context(), *won, nil, func(l Finding) { last = l }))
	if !last.Final || len(last.Best) != 3 || last.Best[0].Proof() != "win" {
		t.Errorf("it ended with %+v", last)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stages := 0
	check(t, analyser(t, 0).Deepen(ctx, *playedOut(t, 2, 2).Position(), nil, func(Finding) {
		stages++
		if stages == 2 {
			cancel()
		}
	}))
	if stages != 2 {
		t.Errorf("there were %d stages", stages)
	}
}

func TestEveryProofComparesThePlayedMove(t *testing.T) {
	p, played := onTwoTiles(t, "stack=4", "@1,0", "@0,0").Position(), moveOf(t, "1,0>3,0:1")
	check(t, analyser(t, 0).Deepen(t.Context(), *p, &played, func(f Finding) {
		if f.proofs() != 2 || f.Refutation == nil {
			t.Errorf("a stage gives %+v", f)
		}
	}))
}

// playedOut returns a standard game on a dealt field, after up to so many quick moves.
func playedOut(tb testing.TB, seats, moves int) *play.Game {
	tb.Helper()
	rules := split.Standard()
	rules.Players = seats
	game, err := play.NewGame(play.Setup{Rules: rules, Opponent: config.Opponent{Level: 1}, Seed: 7, Dealt: true})
	for quick := analyser(tb, 200); err == nil && moves > 0 && !game.Position().Over(); moves-- {
		found, _ := quick.Judge(tb.Context(), *game.Position(), nil) // the built-in player does not fail
		err = game.Play(found.Best[0].Move)
	}
	if err != nil {
		tb.Fatal(err)
	}
	game.Dealt = false // so that a review judges the tiles too
	return game
}

func BenchmarkFirstArrows(b *testing.B) {
	a, p := analyser(b, 0), playedOut(b, 2, 6).Position()
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		if err := a.Deepen(ctx, *p, nil, func(Finding) { cancel() }); err != nil {
			b.Fatal(err)
		}
		cancel()
	}
}

func BenchmarkReview(b *testing.B) {
	for seats := split.MinPlayers; seats <= split.MaxPlayers; seats++ {
		b.Run(fmt.Sprint("seats=", seats), func(b *testing.B) {
			reviewer := Reviewer{Analyser: analyser(b, 0), Game: playedOut(b, seats, 100)}
			for b.Loop() {
				if err := reviewer.Run(b.Context(), 0, func(Remark) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
