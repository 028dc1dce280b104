package webtest

import (
	"testing"

	"colony/app/internal/user/config"
)

func TestThePageAnswersDuringAnEndlessLoop(t *testing.T) {
	site, b := serve(t), newBrowser(t)
	b.open(site, files{
		config.FileName:              []byte("[play]\nvariant = \"endless\"\n"),
		config.ScriptFile("endless"): []byte("function score() return 1 end\nwhile true do end\n"),
	})
	b.press("n")
	b.until("the script hands the thread back", func() (yielded bool) { // nothing else is at work
		b.press(enter)
		b.run(&yielded, yields)
		return yielded
	})
	var gaps []float64
	b.run(&gaps, timerGaps)
	t.Logf("the page's timers waited %.0f ms at the median and %.0f ms at most", gaps[len(gaps)/2], gaps[len(gaps)-1])
	b.keepPicture()
}
