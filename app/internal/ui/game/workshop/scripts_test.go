package workshop

import (
	"os"
	"strings"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/lua"
)

func (b bench) renameTo(name string) {
	b.t.Helper()
	b.menu("Rename")
	uitest.All[*shell.TextField](b.Window)[0].SetText(name)
	b.Tap("Rename")
}

func (b bench) write(file, text string) {
	b.t.Helper()
	if err := b.Config.Folder().Write(file, []byte(text)); err != nil {
		b.t.Fatal(err)
	}
}

func TestSettingsGamesAndTrialsFollowARename(t *testing.T) {
	const settings = "[play]\nscript = \"NAME,pick=2\"\n[ai.personalities.own]\nscript = \"NAME.lua\"\n" +
		"[ai.params.NAME] # tuned\npick = 1.5\n"
	b := openBench(t, uitest.Desktop, store.FolderAt(t.TempDir()))
	b.drop("mine.lua", hasty)
	b.write(config.FileName, strings.ReplaceAll(settings, "NAME", "mine"))
	b.ReloadSettings()
	for _, script := range []string{"mine,pick=2", "mine-too"} {
		game, err := play.Parse("test", []byte("colony game 1\nscript \""+script+"\"\nmoves\n0,0+1,0+0,1+1,1\nend"))
		if err != nil {
			t.Fatal(err)
		}
		play.Import(b.Shelf, game)
	}
	b.playTrial()
	b.renameTo("Hunter")
	b.expect("There is already a script or a rule called Hunter.")
	b.Shell.Back()
	b.renameTo("edge fan")
	b.renameTo("Edge-fan")

	text, _ := b.Config.Folder().Read(config.FileName)
	if string(text) != strings.ReplaceAll(settings, "NAME", "Edge-fan") {
		t.Errorf("the settings are %s", text)
	}
	for i, want := range []string{"mine-too", "Edge-fan,pick=2"} {
		if game, err := play.Load(b.Shelf, b.Shelf.List(shelf.Games)[i]); err != nil || game.Opponent.Script != want {
			t.Errorf("game %d is not against %s: %v", i, want, err)
		}
	}
	again := openBench(t, uitest.Desktop, b.Config.Folder())
	again.expect("Games: 2 of 2")
	if again.stored("Edge-fan") != hasty || len(b.Config.Folder().List("scripts", ".lua")) != 1 {
		t.Errorf("the scripts are %q", b.Config.Folder().List("scripts", ".lua"))
	}
}

func TestADeletedScriptComesBackWithItsTrials(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("mine.lua", hasty)
	b.playTrial()
	b.menu("Delete")
	b.drop("mine.lua", "weights.tempo = 1")
	if b.draft.name != "mine" || len(b.trials.records) > 0 {
		t.Errorf("%s has the trials %v", b.draft.name, b.trials.records)
	}

	b = openBench(t, uitest.Desktop, b.Config.Folder())
	for _, name := range []string{"Scripts", "Recently deleted", "mine"} {
		b.Tap(name)
	}
	b.expect("Games: 2 of 2")
	if b.draft.text != hasty || b.stored("mine") != "weights.tempo = 1" {
		t.Errorf("%s is %q", b.draft.name, b.draft.text)
	}
}

func TestAVariantAndARuleCanBeTried(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	for kind, title := range map[lua.Kind]string{lua.Variant: "Variant: my-variant", lua.LifeRule: "Life on squares"} {
		b.menu("New script", kindNames[kind])
		b.CheckFit()
		b.Tap("Try it")
		b.Until("it shows "+title, func() bool { return b.Top().Title() == title })
		b.Shell.Back()
		if b.Top() != b.screen || b.Config.Settings().Play.Variant != "" {
			t.Errorf("after %s the window says %q", title, b.Texts())
		}
	}
}

func TestSavingKeepsWhatAnotherProgramWrote(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("mine.lua", "weights.tempo = 1")
	b.edited("weights.tempo = 2")
	b.write(config.ScriptFile("mine"), "weights.tempo = 3")
	b.untilSaid("Its text is kept as mine-2.")
	if b.stored("mine") != "weights.tempo = 2" || b.stored("mine-2") != "weights.tempo = 3" {
		t.Errorf("the scripts are %q and %q", b.stored("mine"), b.stored("mine-2"))
	}
}

func TestAScriptThatCannotBeSavedIsNotLeftUnasked(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(t.TempDir()))
	// A folder stands where the copy would be saved.
	if err := os.MkdirAll(b.Config.Folder().Path("scripts/my-starter.lua/x"), 0o700); err != nil {
		t.Fatal(err)
	}
	b.edited("weights.tempo = 2")
	b.Tap("Scripts")
	b.Tap("hunter")
	b.expect("your changes will be lost")
	b.Shell.Back()
	b.Shell.Back()
	b.expect("your changes will be lost")
	if b.draft.text != "weights.tempo = 2" {
		t.Errorf("the text is %q", b.draft.text)
	}
}

func TestAMisspeltHookIsPointedAt(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.drop("mine.lua", "weights.tempo = 1\nfunction seat_bonuses() return 1 end")
	b.untilSaid(`Line 2: seat_bonuses is not a hook: did you mean "seat_bonus"?`)
}
