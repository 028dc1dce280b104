package labscreen

import (
	"archive/zip"
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"colony/app/internal/life/view"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

func TestAGridInDoubtShowsBothPictures(t *testing.T) {
	u := onPhone(t)
	u.Deliver(shell.File{Name: "mine.txt", Data: []byte("OOOO\nOXXX\nOOOO")})
	u.sees("O is alive")
	u.CheckFit()
	u.tap("X is alive")
	u.sees("Read as a grid: X is alive")
	u.reaches(0, 3)
}

func TestEachDoubtAboutAListIsAskedInTurn(t *testing.T) {
	u := onPhone(t)
	u.Deliver(shell.File{Name: "mine.txt", Data: []byte("# for B36/S23\n20 20\n4 5\n5 5\n6 5")})
	u.sees("With line 2")
	u.tap("Without line 2")
	u.sees("Rule B3/S23")
	u.CheckFit()
	u.tap("Rule B36/S23")
	u.Until("it has the rule", func() bool { return u.s.now.Rule.String() == "B36/S23" })
	u.reaches(0, 3)
}

const fadingRule = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n"

func TestARuleIsFoundInAZipAndBesideAFile(t *testing.T) {
	const cells = "x = 1, y = 1, rule = Fade\nA!"
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	files := fstest.MapFS{
		"Fade.rule": {Data: []byte(fadingRule)}, "a.rle": {Data: []byte("3o!")}, "b.rle": {Data: []byte(cells)},
	}
	if err := archive.AddFS(files); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	u := onPhone(t)
	u.Deliver(shell.File{Name: "both.zip", Data: packed.Bytes()})
	u.tap("b.rle")
	u.Until("it has the zip's rule", func() bool { return u.s.now.Rule.String() == "Fade" })

	u.open("plain.rle", "3o!")
	u.Deliver(shell.File{Name: "b.rle", Data: []byte(cells), Folder: files})
	u.Until("it has the folder's rule", func() bool { return u.s.now.Rule.String() == "Fade" })
}

func TestWhatIsThisTakesACensusAndLabelsIt(t *testing.T) {
	u := onPhone(t)
	u.open("r.rle", "b2o$2o$bo!")
	u.tap("Menu", "What is this?")
	u.sees("After 1103 generations")
	u.sees("8 × Block")
	u.CheckFit()
	u.tap("Show me")
	u.reaches(1103, 116)
	u.Until("every object has its name", func() bool {
		labels := u.s.now.Scene.Labels
		return len(labels) == 25 && slices.ContainsFunc(labels, func(l view.Label) bool { return l.Text == "Loaf" })
	})
	if shown := len(u.wait()); shown < 116-6*5 || shown == 116 {
		t.Errorf("%d cells are in view, which should be the ash and not the furthest gliders", shown)
	}
	u.tap("Hide the names")
	u.Until("the names are gone", func() bool { return u.s.now.Scene.Labels == nil })
}

func TestTheExerciseCountsFromOneInCubeCoordinates(t *testing.T) {
	u := onPhone(t)
	u.open("hexes.txt", "{(1,-1,0), (0,1,-1)}")
	u.tap("Menu", "Count from 1", "Explain")
	u.Until("the strip begins with the start", func() bool {
		now := u.s.now
		return now.Previews != nil && now.Previews[0].Universe.Get(life.Point{X: 1}) == 1 &&
			now.Generation(now.PreviewAge(0)).Int64() == 1
	})
	u.tapCell(0, -1)
	u.sees("(1, 0, -1) has 2 living neighbours")
	u.tap("Menu", "Go to generation…")
	u.write("2")
	u.tap("Go")
	u.reaches(1, 2)
}

func TestCellsAfterTheEndOfAnRLEAreReported(t *testing.T) {
	u := onPhone(t)
	u.open("two", "x = 3, y = 3\n3o!2$3o!")
	u.sees("were left out")
	u.reaches(0, 3)
}
