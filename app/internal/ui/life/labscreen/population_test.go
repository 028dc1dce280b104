package labscreen

import (
	"math/big"
	"testing"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/uitest"
)

func TestThePeakOfAPastedPatternIsExactOrSaysThatItIsNot(t *testing.T) {
	u := onPhone(t)
	u.s.opener.paste("b2o$2o$bo!")
	u.Until("it has replaced the starter", func() bool { return u.s.now.Drawn })
	u.s.lab.Do(func(e *lab.Editor) { e.Clock.GoTo(big.NewInt(1103)) })
	u.reaches(1103, 116)
	u.Press("C")
	u.sees("Most: 319 in generation 821")
	u.s.lab.Do(func(e *lab.Editor) { e.Clock.GoTo(big.NewInt(1e6)) })
	u.sees("Most: at least 319")
	u.sees("only some are counted")
	u.CheckFit()
}

func TestCountingFromOneOutlastsARestart(t *testing.T) {
	u := onPhone(t)
	u.tap("Menu", "Count from 1")
	u = enter(t, uitest.NewIn(t, uitest.Phone, u.Config.Folder()), Hexes)
	if first := u.s.now.Generation(0); first.Int64() != 1 {
		t.Errorf("the first generation is %v", first)
	}
}
