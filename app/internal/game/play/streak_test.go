package play

import (
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

func TestAnEasierLevelIsOfferedAfterThreeLossesInARow(t *testing.T) {
	lost := []string{"@0,0", "@1,0", "0,0>0,1:1", "1,0>1,1:1", "1,0>3,0:1", "1,0>2,0:1"}
	won := []string{"@1,0", "@0,0", "1,0>0,1:1", "1,0>1,1:1", "1,0>3,0:1"}
	// L is a loss and W a win at level 8, 5 and 1 are losses at those levels, T is a lost lesson, and U is unfinished.
	for history, want := range map[string]int{
		"LL": 0, "LLL": 6, "WLLL": 6, "LWLL": 0, "LLW": 0, "LULTL": 6, "LLT": 0, "LL5": 0, "555": 3, "111": 0,
	} {
		games, got := shelf.Open(store.FolderAt(""), nil), 0
		for _, kind := range history {
			moves := map[rune][]string{'W': won, 'U': lost[:2]}[kind]
			if moves == nil {
				moves = lost
			}
			game := Store(games, onTwoTiles(t, "stack=4", moves...))
			game.Opponent.Level, game.Lesson = 8, kind == 'T'
			if kind < 'A' {
				game.Opponent.Level = int(kind - '0')
			}
			game.Save()
			got = game.EasierLevel()
		}
		if got != want {
			t.Errorf("after %s level %d is offered, want %d", history, got, want)
		}
	}
}
