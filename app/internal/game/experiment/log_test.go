package experiment

import (
	"errors"
	"reflect"
	"testing"

	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

func TestALogOfVersion1Opens(t *testing.T) {
	log := LogOf(store.FolderAt("testdata/version1"), "mine")
	records, err := log.Records()
	if err != nil || len(records) != 1 {
		t.Fatal(records, err)
	}
	r := records[0]
	games, err := log.Games(r)
	if err != nil || r.Script.Values["pick"] != 1 || r.Opponent.Name != "other" ||
		r.Summary.Played() != 2 || len(games) != 2 {
		t.Fatal(r, games, err)
	}
	game, err := Replay(NewTrial(1, 1).Rules, r.Summary.Dealt, games[1])
	if err != nil || game.Position().Standing(1) != games[1].Standing {
		t.Errorf("the second game does not replay: %v", err)
	}
}

func TestALogKeepsEveryRecordAndTheLatestGames(t *testing.T) {
	trial, script := NewTrial(1, 1), load(t, "function choose(_, moves) return moves[1] end")
	trial.Games, trial.Opponent = 2, script
	result, err := trial.Play(t.Context(), script, nil)
	log := LogOf(store.FolderAt(""), "mine")
	record := Record{
		Script: Version{"text", config.Params{"pick": 1}}, Opponent: Opponent{Name: "other"},
		Summary: trial.Summarise(result),
	}
	for range keptGames + 1 {
		err = errors.Join(err, log.Add(&record))
		err = errors.Join(err, log.Update(record, result.Games))
	}
	records, recordsErr := log.Records()
	games, gamesErr := log.Games(record)
	err = errors.Join(err, recordsErr, gamesErr)
	if err != nil || len(records) != keptGames+1 {
		t.Fatal(records, err)
	}
	if !reflect.DeepEqual(records[keptGames], record) || !reflect.DeepEqual(games, result.Games) {
		t.Errorf("%v is read as %v, with the games %v", record, records[keptGames], games)
	}
	if log.HasGames(records[0]) || !log.HasGames(records[1]) {
		t.Error("the wrong games are kept")
	}
}

func TestARecordThatCannotBeReadIsLeftAlone(t *testing.T) {
	log, record := LogOf(store.FolderAt(""), "mine"), Record{}
	err := errors.Join(log.folder.Write("trials/mine.1.json", []byte(`{"version": 2, "data": []}`)), log.Add(&record))
	if err != nil {
		t.Fatal(err)
	}
	if records, err := log.Records(); !errors.Is(err, shelf.ErrNewer) || len(records) != 1 || records[0].Number != 2 {
		t.Error(records, err)
	}
}

func TestTheLogOfADeletedScriptLastsAsLongAsTheScript(t *testing.T) {
	cfg, _ := config.Load(config.Sources{Folder: store.FolderAt("")})
	folder := cfg.Folder()
	if err := errors.Join(folder.Write(config.ScriptFile("mine"), nil), cfg.DeleteScript("mine")); err != nil {
		t.Fatal(err)
	}
	deleted := cfg.DeletedScripts()[0]
	log := DeletedLog(folder, deleted)
	err := log.Add(&Record{})
	for _, want := range []int{1, 0} {
		PruneDeletedLogs(cfg)
		if records, _ := log.Records(); len(records) != want || err != nil {
			t.Errorf("there are %d records, want %d: %v", len(records), want, err)
		}
		err = folder.Remove(deleted.File)
	}
}

func TestATrialPlaysItsOpponent(t *testing.T) {
	trial := NewTrial(1, 1)
	trial.Games, trial.Nodes, trial.Opponent = 20, 100, load(t, "function choose(_, moves) return moves[1] end")
	r, err := trial.Play(t.Context(), load(t, "weights.hexes = weights.hexes"), nil)
	if err != nil || trial.Summarise(r).Verdict() != 1 || r.Dealt {
		t.Errorf("%v, %v", r.Tally, err)
	}
}
