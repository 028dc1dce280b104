package labscreen

import (
	"math/big"

	"colony/app/internal/life/census"
	"colony/app/internal/life/lab"
	"colony/app/internal/task"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

// identify says what the selection, or else the whole pattern, does in the long run.
func identify(s *session) {
	s.withSelection(func(d lab.Document) {
		watching := s.alive.Sub()
		waiting := s.shell.Ask(tr.T("What is this?"), tr.T("Watching it…"), shell.Cancel())
		waiting.OnClosed = watching.Stop
		s.lab.Do(func(e *lab.Editor) { e.Labels.Show() })
		task.Go(watching, d.Identify, func(result census.Result, err error) {
			waiting.Close()
			if err != nil {
				s.refused(err)
			} else {
				showIdentity(s, d, result.Identity, result.Fate)
			}
		})
	})
}

func showIdentity(s *session, d lab.Document, id life.Identity, fate census.Fate) {
	rule := d.Universe.Rule()
	title, details := describe(id)
	if id.Kind == census.Settles || fate.Emission != nil {
		title, details = describeFate(fate, rule)
	} else if len(fate.Census) > 1 || len(fate.Census) == 1 && fate.Census[0].Number > 1 {
		details += "\n\n" + tr.T("It is made of:") + listCounts(fate.Census, rule)
	}
	var answers []shell.Answer
	if fate.Settles > 0 && len(fate.Census) > 0 {
		then := new(big.Int).Add(d.Universe.Generation(), big.NewInt(int64(fate.Settles)))
		answers = append(answers, shell.Answer{Name: tr.T("Show me"), Do: func() {
			s.lab.Do(func(e *lab.Editor) { e.Labels.ShowSettled(then, fate.Ash) })
		}})
	}
	if id.Apgcode != "" {
		details += "\n\n" + tr.T("Its apgcode is %s", id.Apgcode)
		answers = append(answers, shell.Answer{Name: tr.T("Copy the code"), Do: func() { s.toClipboard(id.Apgcode) }})
	}
	s.shell.Ask(title, details, append(answers, shell.Answer{Name: tr.T("OK"), Primary: true})...)
}

func describe(id life.Identity) (title, details string) {
	switch id.Kind {
	case life.StillLife:
		title, details = tr.T("A still life"), tr.T("It never changes.")
	case life.Oscillator:
		title, details = tr.T("An oscillator"), tr.T("It repeats with period %d.", id.Period)
	case life.Spaceship:
		title = tr.T("A spaceship")
		details = tr.T("It repeats with period %d, and moves by (%d, %d) each time.", id.Period, id.DX, id.DY)
	case life.Dies:
		if id.After == 0 {
			return tr.T("Nothing"), tr.T("There are no living cells here.")
		}
		return tr.T("It dies out"),
			tr.N("Nobody is left after %d generation.", "Nobody is left after %d generations.", id.After)
	default:
		details = tr.N("It was watched for %d generation.", "It was watched for %d generations.", id.After)
		return tr.T("It does not repeat"), details + " " + tr.T("Select a part to ask about that alone.")
	}
	if id.After > 0 {
		becomes := tr.N("It becomes one after %d generation.", "It becomes one after %d generations.", id.After)
		details = becomes + " " + details
	}
	return title, details
}
