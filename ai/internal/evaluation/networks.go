package evaluation

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"sync"

	"colony/ai/internal/layout"
	"colony/ai/internal/neural"
)

// Networks is everything that training has learnt.
type Networks struct {
	// Value adds to the features what they miss, in a game against each kind.
	// CrampedValue does so on [Cramped] fields. A single network learns roomy fields at their cost.
	Value, CrampedValue *neural.Network
	// Policy predicts the moves of each kind from the position before them, which is quick. For
	// Equal it predicts Colony's own. Reranker corrects it from the position after a move.
	Policy, Reranker *neural.Network
	// Field predicts the result against each kind from the finished field alone.
	Field *neural.Network
	Fitted
}

// Fitted is the constants that are fitted beside the networks, for each kind.
type Fitted struct {
	// The policy network does not search, but rivals do. So a reply's logit falls by StaticWeight for
	// each unit of our static evaluation after it, by AnswerWeight for each that our best answer adds,
	// and by SearchWeight for each that a deeper search adds to that.
	StaticWeight, AnswerWeight, SearchWeight neural.Answers
	// Styles holds the style of laying tiles that the field network rates highest.
	Styles [Kinds]layout.Style
}

// The files of a folder of networks.
const (
	ValueFile    = "intuition.bin"
	CrampedFile  = "intuition-cramped.bin"
	PolicyFile   = "appeal.bin"
	RerankerFile = "reranker.bin"
	FieldFile    = "field.bin"
	FittedFile   = "fitted.json"
)

//go:embed trained
var trained embed.FS

// BuiltIn returns the networks that ship. They are decoded on first use, so that other commands
// start without the cost.
var BuiltIn = sync.OnceValue(func() *Networks {
	folder, _ := fs.Sub(trained, "trained") // the name is valid
	networks, err := Load(folder)
	if err != nil {
		panic("evaluation: the networks must be trained again: " + err.Error())
	}
	return networks
})

// Untrained returns networks that know nothing.
func Untrained(rng *rand.Rand) *Networks {
	return &Networks{
		Value: neural.Random(Rows, rng), CrampedValue: neural.Random(Rows, rng),
		Policy: neural.Random(moveRows, rng), Reranker: neural.Random(Rows, rng), Field: neural.Random(FieldRows, rng),
	}
}

// Load reads the files that [Networks.Files] returned. An error names the file.
func Load(folder fs.FS) (*Networks, error) {
	n, layouts := new(Networks), inputLayouts()
	read := func(name string, decode func([]byte) error) error {
		const largest = 4 << 20
		if info, err := fs.Stat(folder, name); err == nil && info.Size() > largest {
			return fmt.Errorf("%s: it is larger than any network", name)
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return err
		}
		if err := decode(data); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	network := func(name string, into **neural.Network, layout neural.Layout) error {
		return read(name, func(data []byte) (err error) {
			*into, err = neural.Decode(data, layout)
			return err
		})
	}
	return n, errors.Join(
		network(ValueFile, &n.Value, layouts.position), network(CrampedFile, &n.CrampedValue, layouts.position),
		network(PolicyFile, &n.Policy, layouts.move), network(RerankerFile, &n.Reranker, layouts.position),
		network(FieldFile, &n.Field, layouts.field), read(FittedFile, n.decode),
	)
}

// Files returns the networks as files, by name.
func (n *Networks) Files() map[string][]byte {
	layouts := inputLayouts()
	fitted, _ := json.MarshalIndent(fittedFile{fittedVersion, n.Fitted}, "", "\t") // numbers always encode
	return map[string][]byte{
		ValueFile: n.Value.Encode(layouts.position), CrampedFile: n.CrampedValue.Encode(layouts.position),
		PolicyFile: n.Policy.Encode(layouts.move), RerankerFile: n.Reranker.Encode(layouts.position),
		FieldFile: n.Field.Encode(layouts.field), FittedFile: append(fitted, '\n'),
	}
}

const fittedVersion = 1

type fittedFile struct {
	Version int
	Fitted
}

func (f *Fitted) decode(data []byte) error {
	var file fittedFile
	if err := json.Unmarshal(data, &file); err != nil {
		return err
	}
	if file.Version != fittedVersion {
		return fmt.Errorf("it has version %d, and this program reads version %d", file.Version, fittedVersion)
	}
	*f = file.Fitted
	return nil
}
