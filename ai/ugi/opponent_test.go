package ugi

import (
	"io"
	"strings"
	"testing"

	"colony/ai/internal/testgames"
	"colony/ai/player"
	"colony/core/split"
)

func TestWhatIsLearntUnderANameOutlastsTheGame(t *testing.T) {
	s := &server{out: io.Discard, memories: map[string]player.Memory{},
		setup: func(Options) (player.Settings, split.Rules, error) {
			return player.DefaultSettings(), split.Standard(), nil
		}}
	if err := s.configure(Options{}); err != nil {
		t.Fatal(err)
	}
	send := func(line string) {
		words := strings.Fields(line)
		s.obey(t.Context(), command{name: words[0], args: words[1:], rest: line[len(words[0]):]})
		s.obey(t.Context(), command{name: "isready"})
	}
	playOpening := func() {
		send("uginewgame")
		p := testgames.Positions(t, "", 1)[0]
		for range 3 {
			r, err := s.player.Choose(t.Context(), p, player.Limits{Nodes: 500}, nil)
			if err != nil {
				t.Fatal(err)
			}
			p.Advance(p.StepOf(r.Move))
			steps := p.AppendSteps(nil)
			p.Advance(steps[len(steps)/2])
		}
	}
	for _, step := range []struct {
		line         string
		plays, known int
	}{
		{"isready", 2, 0},
		{"setoption name Opponent value Ann Lee", 2, 2},
		{"setoption name opponent value Bo", 1, 1},
		{"setoption name Opponent value Ann Lee", 0, 2},
		{"setoption name Hash value 2", 1, 3},
		{"setoption name Opponent value <empty>", 1, 0},
	} {
		send(step.line)
		for range step.plays {
			playOpening()
		}
		send("uginewgame")
		if s.player.Memory().Games() != step.known {
			t.Errorf("after %q it knows %d games, want %d", step.line, s.player.Memory().Games(), step.known)
		}
	}
}
