package ui

import (
	"os"
	"testing"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/store"
)

func TestSettingsShowAndClearTheComputersMemory(t *testing.T) {
	learnt, err := os.ReadFile("../game/play/testdata/version1.opponent.json")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		string(learnt): "After 1 game, the computer thinks", `{"version":9}`: "cannot be read",
	} {
		folder := store.FolderAt("")
		if err := folder.Write("opponent.json", []byte(text)); err != nil {
			t.Fatal(err)
		}
		w := uitest.NewIn(t, uitest.Phone, folder)
		Start(w.Shell)
		w.Settle()
		if w.Says("newer than") != (want == "cannot be read") {
			t.Errorf("at the start the window says %q", w.Texts())
		}
		by("", "S")(w)
		if !w.Says(want) {
			t.Errorf("the settings say %q", w.Texts())
		}
		w.Tap("Clear its memory")
		w.Tap("Clear")
		if !w.Says("not yet seen you") || folder.Exists("opponent.json") {
			t.Errorf("after clearing, the settings say %q", w.Texts())
		}
	}
}
