package config

import (
	"testing"
	"time"
)

func TestPrintingIsBoundedAndSaysWhatItLeftOut(t *testing.T) {
	var shown []string
	now, p := time.Now(), NewPrinter(func(line string) { shown = append(shown, line) })
	p.now = func() time.Time { return now }
	for range 2 {
		for range 1000 {
			p.print("a.lua", "x")
		}
		now = now.Add(time.Second)
	}
	p.Flush()
	if len(shown) != linesAtOnce+linesPerSecond+1 || shown[linesAtOnce] != "a.lua: x  (960 lines left out)" ||
		shown[len(shown)-1] != "(990 lines left out)" {
		t.Errorf("it shows %q", shown)
	}
}

func TestAChangedCopyIsNotDescribedAsTheOriginal(t *testing.T) {
	cfg, _ := Load(Sources{})
	hunter, _ := cfg.Script("hunter")
	for text, want := range map[string]string{
		hunter.Text: hunter.About(), hunter.Text + "weights.tempo = 1": "A changed copy of hunter.",
	} {
		if err := cfg.Folder().Write(ScriptFile("a"), []byte(text)); err != nil {
			t.Fatal(err)
		}
		if got := cfg.Scripts()[0].About; got != want {
			t.Errorf("it is described as %q, not %q", got, want)
		}
	}
}
