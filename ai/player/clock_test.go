package player_test

import (
	"context"
	"reflect"
	"testing"
	"time"

	"colony/ai/internal/budget"
	"colony/ai/internal/testgames"
	"colony/ai/player"
	"colony/core/split"
)

func TestEveryStageKeepsTheDeadlineAndUsesTheTime(t *testing.T) {
	const limit, perNode = 100 * time.Millisecond, 20 * time.Microsecond // a slow phone
	ctx := budget.WithClock(t.Context(), func(nodes int64) time.Time { return time.Unix(0, nodes*int64(perNode)) })
	for _, settings := range []string{"", "tiles=4", "players=3 tiles=5"} {
		rules := testgames.Rules(t, settings)
		p, err := split.Start(rules)
		var seats []*player.Player
		for range rules.Players {
			seats = append(seats, newPlayer(t, nil))
		}
		for err == nil && !p.Over() {
			var r player.Report
			if r, err = seats[p.Turn()].Choose(ctx, p, player.Limits{Time: limit}, nil); err != nil {
				break
			}
			if took := time.Duration(r.Nodes) * perNode; took > limit*11/10 ||
				p.Phase() == split.Placing && took < limit*8/10 {
				t.Errorf("%s: %v took %v in %v", settings, r.Move, took, p)
			}
			p, err = p.Play(r.Move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestAMoveThatWasCancelledAndAskedAgainTeachesOnce(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	limits, pl, p := player.Limits{Nodes: 500}, newPlayer(t, nil), testgames.Positions(t, "", 1)[2]
	r, err := pl.Choose(t.Context(), p, limits, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Advance(p.StepOf(r.Move))
	p.Advance(p.AppendSteps(nil)[0])
	memories := []player.Memory{pl.Memory()}
	for _, ctx := range []context.Context{cancelled, t.Context()} {
		if _, err := pl.Choose(ctx, p, limits, nil); err != nil {
			t.Fatal(err)
		}
		memories = append(memories, pl.Memory())
	}
	if reflect.DeepEqual(memories[0], memories[1]) || !reflect.DeepEqual(memories[1], memories[2]) {
		t.Error("the reply taught nothing, or taught twice")
	}
}
