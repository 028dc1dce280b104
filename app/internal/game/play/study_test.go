package play

import (
	"strings"
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/split"
)

func TestAStudyIsFoundByItsPositionAndRules(t *testing.T) {
	games := shelf.Open(store.FolderAt(""), nil)
	for _, c := range []struct {
		rules       split.Rules
		cells, want string
	}{
		{split.Standard(), "0,0 1,0 2,0", "Study 1"},
		{split.Standard(), "2,0 1,0 0,0", "Study 1"},
		{split.Classic(), "0,0 1,0 2,0", "Study 2"},
		{split.Standard(), "0,0 1,0 2,0 3,0", "Study 3"},
	} {
		p, err := ReadPosition(c.rules, "players 2 turn 1 left 0 cells "+c.cells+" stacks 0,0:1:2 2,0:2:2")
		check(t, err)
		study, err := NewStudy(p)
		check(t, err)
		if Import(games, study).Name != c.want {
			t.Errorf("%v is not %s", p, c.want)
		}
	}
}

func TestACopiedPositionKeepsItsRules(t *testing.T) {
	if p := onTwoTiles(t, "").Position(); PositionText(*p) != p.String() {
		t.Errorf("under the standard rules it is %q", PositionText(*p))
	}
	p := onTwoTiles(t, "slide=any").Position()
	study, err := Parse("copy", []byte(PositionText(*p)))
	check(t, err)
	if !study.IsStudy() || study.Rules != p.Rules() || study.Position().String() != p.String() {
		t.Errorf("it is read as\n%s", study.Text())
	}
}

func TestMovesThatWereTakenBackBecomeAVariation(t *testing.T) {
	game := onTwoTiles(t, "stack=4", "@1,0", "@0,0", "1,0>3,0:1", "0,0>0,1:1")
	game.Undo()
	check(t, game.Play(moveOf(t, "1,0>3,0:1")))
	check(t, game.Play(moveOf(t, "0,0>0,1:1")))
	if len(game.Variations) > 0 {
		t.Errorf("the same moves again gave\n%s", game.Text())
	}
	game.Undo()
	check(t, game.Play(moveOf(t, "1,0>0,1:1")))
	if !strings.HasSuffix(game.Text(), "1,0>0,1:1\nvariation 4\n1,0>3,0:1\n0,0>0,1:1\nend\n") {
		t.Errorf("the game is\n%s", game.Text())
	}
}
