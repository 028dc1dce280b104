package study

import (
	"errors"
	"os"
	"strings"
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/hex"
	"colony/core/split"
)

func TestVersion1OfADraftOpensAndALaterOneIsLeftAlone(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.position.json")
	check(t, err)
	drafts := shelf.Open(store.FolderAt(""), nil)
	for _, text := range []string{string(data), strings.Replace(string(data), `"version":1`, `"version":2`, 1)} {
		drafts.New(arrangements, "").Save(func() (shelf.Content, error) {
			return shelf.Content{Data: []byte(text)}, nil
		})
		check(t, drafts.Flush())
	}
	draft, err := LatestArrangement(drafts)
	want := split.Stack{At: hex.Hex{Q: 1, R: -1}, Seat: 2, Pieces: 5}
	if !errors.Is(err, shelf.ErrNewer) || draft.Rules.Slide != split.SlideAny ||
		draft.Turn != 1 || draft.Stacks[0] != want {
		t.Errorf("the draft is %+v, with the error %v", draft.Arrangement, err)
	}
	draft.Discard()
	if len(drafts.List(arrangements)) != 1 {
		t.Error("the later draft is gone")
	}
}

func TestAnImpossiblePositionGetsItsReason(t *testing.T) {
	stack := func(q, seat, pieces int) split.Stack {
		return split.Stack{At: hex.Hex{Q: q}, Seat: seat, Pieces: pieces}
	}
	for want, stacks := range map[string][]split.Stack{
		"too many pieces":     {stack(0, 0, 9), stack(1, 0, 9), stack(3, 1, 2)},
		"player 2 has no":     {stack(0, 0, 2), stack(1, 0, 2)},
		"Player 2 must place": {stack(0, 0, 2)},
		"Nobody can":          {stack(0, 0, 1), stack(3, 1, 1)},
		"1 is to move, but":   {stack(0, 0, 1), stack(3, 1, 2)},
	} {
		a := Arrangement{Rules: split.Standard(), Hexes: []hex.Hex{{}, {Q: 1}, {Q: 2}, {Q: 3}}, Stacks: stacks}
		if _, err := a.Position(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", stacks, err, want)
		}
	}
}
