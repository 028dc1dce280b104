package workshop

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"colony/app/internal/game/experiment"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

// hasty moves at once, so that its trials against itself are quick.
const hasty = "local pick = param('pick', 1, 1, 2)\n" +
	"function choose(_, moves) return moves[math.min(math.floor(pick), #moves)] end\n"

// playTrial plays two games with the open script.
func (b bench) playTrial() {
	b.t.Helper()
	b.trialGames = 2
	before := len(b.trials.records)
	b.Press("F5")
	b.Until("the trial has ended", func() bool { return len(b.trials.records) > before && !b.trials.task.Running() })
}

func (b bench) tapRow(prefix string) {
	b.t.Helper()
	rows := uitest.All[*kit.Button](b.Window)
	i := slices.IndexFunc(rows, func(row *kit.Button) bool { return strings.HasPrefix(row.Name, prefix) })
	if i < 0 {
		b.t.Fatalf("no row %q; the window says %q", prefix, b.Texts())
	}
	b.Tap(rows[i].Name)
}

func (b bench) expect(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		if !b.Says(text) {
			b.t.Fatalf("the window says %q, want %q", b.Texts(), text)
		}
	}
}

func TestTrialsOutliveTheVisitAndRestoreTheirVersions(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	b := openBench(t, uitest.Desktop, folder)
	b.drop("mine.lua", hasty)
	b.playTrial()
	b.view.sliders.params[0].slider.SetValue(2)
	b.Tap("against")
	b.tapRow("Version 1")
	b.playTrial()
	untried := b.draft.text + "weights.tempo = 1\n"
	b.edited(untried)
	b.Shell.Close()

	b = openBench(t, uitest.Desktop, folder)
	b.expect("pick=1", "against Built-in player", "pick=2", "against Version 1",
		"The script has changed since. Opponent: Version 1. Games: 2 of 2.")
	b.tapRow("1. ")
	b.Tap("Restore this version")
	b.expect("3. Not tried", "+ weights.tempo = 1")
	if b.stored("mine") != hasty {
		t.Errorf("the first version is %q", b.stored("mine"))
	}
	b.tapRow("3. ")
	b.Tap("Restore this version")
	if b.stored("mine") != untried {
		t.Errorf("the untried version is %q", b.stored("mine"))
	}
	b.tapRow("2. ")
	b.Tap("Games")
	b.tapRow("2. ")
	b.untilSaid("mine: ")
}

func TestAFailureOfTheOpponentIsNotBlamedOnTheScript(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("other.lua", "function choose() error('broken') end")
	b.drop("mine.lua", hasty)
	b.Tap("against")
	b.Tap("other")
	b.playTrial()
	b.expect("other:1: broken")
	if b.checker.verdict.err != nil {
		t.Error(b.checker.verdict.err)
	}
}

func TestATrialGoesOnWhileItsGamesAreLookedAt(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.drop("other.lua", hasty+"\n")
	b.drop("mine.lua", hasty)
	b.trials.opponent, b.trialGames = experiment.Opponent{Name: "other"}, 1e6
	b.Press("F5")
	b.untilSaid("So far")
	b.Tap("Games")
	list := b.Top().(*gameList)
	seen := len(list.games)
	b.Tap("Lost")
	second := func(row *kit.Button) bool { return row.Detail == "moved second" }
	b.Until("more games are listed", func() bool {
		return len(list.games) > seen+20 && slices.ContainsFunc(uitest.All[*kit.Button](b.Window), second)
	})
	b.expect("So far", "Lost by")
	if b.Says("Won by") || b.Says(". Drawn") {
		t.Errorf("the lost games are %q", b.Texts())
	}
	b.CheckFit()
	rows := uitest.All[*kit.Button](b.Window)
	b.Tap(rows[slices.IndexFunc(rows, second)].Name)
	b.expect("other wins by")
	b.untilSaid("mine: ") // the graph's label, although it moved second
	b.Pop()
	b.Pop()
	b.Tap("Stop")
	b.expect("1. Stopped early", fmt.Sprintf("Games: %d of 1000000", len(b.trials.games)))
}

func TestOnlyAWholeTrialGetsAVerdict(t *testing.T) {
	for want, s := range map[string]experiment.Summary{
		"Stronger: 70%":          {Planned: 100, Wins: 70, Losses: 30, Low: 0.6, High: 0.8},
		"Weaker: 30%":            {Planned: 100, Wins: 30, Losses: 70, Low: 0.2, High: 0.4},
		"Too close to call: 70%": {Planned: 10, Wins: 7, Losses: 3, Low: 0.4, High: 0.9},
		"Stopped early: 70%":     {Planned: 800, Wins: 70, Losses: 30, Low: 0.6, High: 0.8},
	} {
		uitest.New(t, uitest.Phone) // for its language
		if got := new(trials).headline(experiment.Record{Summary: s}); got != want {
			t.Errorf("%v is %q", s, got)
		}
	}
}

func TestTheHistoryFitsAndFollowsTheCopyOfABuiltInScript(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop} {
		b := openBench(t, size, store.FolderAt(""))
		b.playTrial()
		b.edited(b.draft.text + "\n")
		b.CheckFit()
		b.tapRow("1. ")
		b.CheckFit()
		if records, err := experiment.LogOf(b.Config.Folder(), "my-starter").Records(); len(records) != 1 {
			t.Error(records, err)
		}
	}
}

func TestTrialsAndSlidersUseTheValuesThatGamesDo(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.ChangeSettings(func(s *config.Settings) { s.AI.Params = map[string]config.Params{"mine": {"Pick": 1.5}} })
	b.drop("mine.lua", hasty)
	b.playTrial()
	b.expect("pick=1.5")
	b.view.sliders.params[0].slider.SetValue(1)
	if got := b.Config.Settings().AI.Params["mine"]["Pick"]; got != 1 {
		t.Errorf("after the slider games use %v", got)
	}
	b.edited(strings.Replace(hasty, "1, 1, 2", "2, 1, 2", 1))
	b.checked()
	if b.Config.Settings().AI.Params["mine"]["Pick"] != 2 {
		t.Errorf("after typing games use %v", b.Config.Settings().AI.Params)
	}
}

func TestATrialThatIsStoppedAtOnceHidesNoVerdictAndIsReused(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("mine.lua", hasty)
	b.playTrial()
	for range 4 {
		b.Press("F5")
	}
	b.expect("2. Not tried", "Games: 2 of 2")
	if len(b.trials.records) != 2 {
		t.Errorf("the window says %q", b.Texts())
	}
}
