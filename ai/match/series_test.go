package match_test

import (
	"context"
	"testing"

	"colony/ai/internal/testgames"
	"colony/ai/match"
	"colony/ai/player"
	"colony/core/split"
)

type counter struct{ made, rematches, closed int }

type firstMover struct{ *counter }

func (firstMover) Choose(
	_ context.Context, p split.Position, _ player.Limits, _ func(player.Report),
) (player.Report, error) {
	return player.Report{Move: p.Moves()[0]}, nil
}

func (f firstMover) Close() error { f.closed++; return nil }

type learner struct{ firstMover }

func (l learner) Rematch() { l.rematches++ }

func TestALearnerLastsForASeriesAndAnyOtherPlayerForAGame(t *testing.T) {
	var us, them counter
	m := match.Match{
		Rules: testgames.Rules(t, "tiles=1"), Games: 10, Series: 4, Jobs: 1,
		Us: match.Entrant{New: func(uint64) (match.Player, error) {
			us.made++
			return learner{firstMover{&us}}, nil
		}},
		Them: match.Entrant{New: func(uint64) (match.Player, error) { them.made++; return firstMover{&them}, nil }},
	}
	tally, err := match.Run(t.Context(), m, nil)
	if err != nil || tally.Games() != 10 || us != (counter{3, 7, 3}) || them != (counter{10, 0, 10}) {
		t.Errorf("got %v, %v, with %+v and %+v", tally, err, us, them)
	}
}
