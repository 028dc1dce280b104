package cmd

import (
	"os"
	"testing"

	"colony/ai/match"
	"colony/core/split"
)

func TestTwoMatchesAtOnceKeepEachOthersGames(t *testing.T) {
	dir, m := t.TempDir(), &match.Match{Rules: split.Standard()}
	var runs [2]gameFiles
	for i := range runs {
		var err error
		if runs[i], err = openGameFiles(dir); err != nil {
			t.Fatal(err)
		}
	}
	for number := range 3 {
		for _, files := range runs {
			if err := files.save(m, match.Game{Number: number}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if saved, err := os.ReadDir(dir); len(saved) != 6 {
		t.Errorf("%d files of 6, %v", len(saved), err)
	}
}
