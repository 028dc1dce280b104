package workshop

import (
	"slices"
	"time"

	"colony/ai/match"
	"colony/app/internal/game/experiment"
	"colony/app/internal/task"
)

// trials is the history of the open script, and the trial or tuning that is under way. It knows no widget.
type trials struct {
	log      experiment.Log
	records  []experiment.Record // the oldest first
	opponent experiment.Opponent // of the next trial
	failed   func(error)         // is told when the log cannot be read or written

	task   task.Task // runs while games are under way
	tuning *tuning   // nil unless those are a tuning's
	tuned  string    // the values that a tuning has found for the last record
	// games are those of the last record, if they were played in this visit.
	games []match.Game
}

// tuning is how far a search for the best values has got.
type tuning struct {
	played int
	found  experiment.Version
}

func openTrials(log experiment.Log, failed func(error)) *trials {
	t := &trials{log: log, failed: failed}
	t.read()
	t.opponent = t.latest().Opponent
	return t
}

func (t *trials) read() {
	var err error
	t.records, err = t.log.Records()
	t.report(err)
}

func (t *trials) report(err error) {
	if err != nil {
		t.failed(err)
	}
}

// playing reports whether a record's trial is under way.
func (t *trials) playing(r experiment.Record) bool {
	return t.task.Running() && t.tuning == nil && r.Number == t.last().Number
}

// last returns the newest record, of which there must be one.
func (t *trials) last() *experiment.Record { return &t.records[len(t.records)-1] }

// latest returns the newest record that has games or is getting them, or else the zero value.
func (t *trials) latest() experiment.Record {
	for _, r := range slices.Backward(t.records) {
		if r.Summary.Played() > 0 || t.playing(r) {
			return r
		}
	}
	return experiment.Record{}
}

// add begins a record, in place of the last if that is the same version untried. Nothing may be under way.
func (t *trials) add(r experiment.Record) {
	r.Began, t.games, t.tuned = time.Now(), nil, ""
	if len(t.records) > 0 && t.last().Summary.Played() == 0 && t.last().Script.Equal(r.Script) {
		r.Number = t.last().Number
		*t.last() = r
		t.report(t.log.Update(r, nil))
		return
	}
	t.report(t.log.Add(&r))
	if len(t.records) > 0 {
		r.Number = max(r.Number, t.last().Number+1) // the last one may not have been stored
	}
	t.records = append(t.records, r)
}

// keep records a version, unless it is in the history already. Nothing may be under way.
func (t *trials) keep(v experiment.Version) {
	if experiment.NumberOf(t.records, v) == 0 {
		t.add(experiment.Record{Script: v})
	}
}

// save stores the games of a trial that is under way.
func (t *trials) save() {
	if t.task.Running() && t.tuning == nil {
		t.report(t.log.Update(*t.last(), t.games))
	}
}

// end stops what is under way, and keeps what it has found.
func (t *trials) end() {
	if !t.task.Running() {
		return
	}
	t.save()
	t.task.Stop()
	stopped := t.tuning
	t.tuning = nil
	if stopped != nil && stopped.played > 0 {
		t.keep(stopped.found)
	}
}

// moveTo takes the history along to another name of the script.
func (t *trials) moveTo(log experiment.Log) {
	shift, err := t.log.MoveTo(log)
	t.report(err)
	for i := range t.records {
		t.records[i].Number += shift
	}
	t.log = log
}

func (t *trials) inMemory(r experiment.Record) bool {
	return len(t.games) > 0 && r.Number == t.last().Number
}

func (t *trials) hasGames(r experiment.Record) bool { return t.inMemory(r) || t.log.HasGames(r) }

func (t *trials) gamesOf(r experiment.Record) ([]match.Game, error) {
	if t.inMemory(r) {
		return t.games, nil
	}
	return t.log.Games(r)
}
