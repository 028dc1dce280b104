package evaluation

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"colony/ai/internal/layout"
)

// Fitted is the constants that are fitted beside the networks.
type Fitted struct {
	// Rationality is how much our searched value after a reply lowers its logit for each kind, as in a quantal
	// response. The networks do not search, but rivals do.
	Rationality [Kinds]float32
	// Steps and Tiles are how fast the opponent model learns from either.
	Steps, Tiles Rates
	// Styles holds the styles of laying tiles that the field network rates highest against each kind:
	// when that lays snugly, and when it builds outward.
	Styles [Kinds][2]layout.Style
}

// Rates says how the opponent model weighs evidence. Each is from 0 to 1.
type Rates struct {
	// Temper is the power of a move's likelihood, since no rival is exactly as modelled.
	Temper float64
	// Lapse is the share of moves that are made at random.
	Lapse float64
	// Drift is the chance of another style after a move, and Switch after a game.
	Drift, Switch float64
}

// All returns the addresses of the rates.
func (r *Rates) All() []*float64 { return []*float64{&r.Temper, &r.Lapse, &r.Drift, &r.Switch} }

// unfitted returns where fitting starts.
func unfitted() Fitted {
	rates := Rates{Temper: 0.8, Lapse: 0.05, Drift: 0.02, Switch: 0.2}
	return Fitted{Steps: rates, Tiles: rates}
}

const fittedVersion = 2

type fittedFile struct {
	Version int
	Fitted
}

var errEarlierDesign = errors.New("it was made for an earlier design of the player")

func (f *Fitted) encode() []byte {
	data, _ := json.Marshal(fittedFile{fittedVersion, *f}) // numbers always encode
	return append(data, '\n')
}

func (f *Fitted) decode(data []byte) error {
	var file fittedFile
	err := json.Unmarshal(data, &file)
	outOfRange := func(rate *float64) bool { return *rate < 0 || *rate > 1 }
	switch {
	case file.Version == 1:
		return errEarlierDesign
	case err != nil:
		return err
	case file.Version != fittedVersion:
		return fmt.Errorf("it has version %d, and this program reads version %d", file.Version, fittedVersion)
	case slices.ContainsFunc(append(file.Steps.All(), file.Tiles.All()...), outOfRange):
		return errors.New("a rate in it is not from 0 to 1")
	}
	*f = file.Fitted
	return nil
}
