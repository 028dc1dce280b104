package evaluation

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"sync"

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

// The files of a folder of networks.
const (
	ValueFile    = "intuition.bin"
	CrampedFile  = "intuition-cramped.bin"
	PolicyFile   = "policy.bin"
	RerankerFile = "reranker.bin"
	FieldFile    = "field.bin"
	FittedFile   = "fitted.json"
)

// FormerNames holds the name that a file has in folders that earlier releases wrote.
var FormerNames = map[string]string{PolicyFile: "appeal.bin"}

//go:embed trained
var trained embed.FS

// BuiltIn returns the networks that ship. They are decoded on first use, so that other commands
// start without the cost.
var BuiltIn = sync.OnceValue(func() *Networks {
	folder, _ := fs.Sub(trained, "trained") // the name is valid
	networks, _, err := Load(folder, nil)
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
		Fitted: unfitted(),
	}
}

// Load reads the files that [Networks.Files] returned. The base, if not nil, fills in for those that are missing
// or that an earlier design wrote, and their names are returned. An error names the first file that is damaged.
func Load(folder fs.FS, base *Networks) (n *Networks, replaced []string, err error) {
	n = new(Networks)
	if base != nil {
		*n = *base
	}
	layouts := inputLayouts()
	network := func(into **neural.Network, layout neural.Layout) func([]byte) error {
		return func(data []byte) (err error) {
			*into, err = neural.Decode(data, layout)
			return err
		}
	}
	files := []struct {
		name   string
		decode func([]byte) error
	}{
		{ValueFile, network(&n.Value, layouts.position)}, {CrampedFile, network(&n.CrampedValue, layouts.position)},
		{PolicyFile, network(&n.Policy, layouts.move)}, {RerankerFile, network(&n.Reranker, layouts.position)},
		{FieldFile, network(&n.Field, layouts.field)}, {FittedFile, n.decode},
	}
	for _, file := range files {
		name := storedName(folder, file.name)
		data, err := readFile(folder, name)
		if err == nil {
			err = file.decode(data)
		}
		switch {
		case base != nil && (errors.Is(err, fs.ErrNotExist) || errors.Is(err, errEarlierDesign)):
			replaced = append(replaced, file.name)
		case err != nil:
			return nil, nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if len(replaced) == len(files) {
		return nil, nil, errors.New("it holds no network")
	}
	return n, replaced, nil
}

// storedName returns the name under which the folder has a file.
func storedName(folder fs.FS, name string) string {
	if _, err := fs.Stat(folder, name); errors.Is(err, fs.ErrNotExist) {
		return cmp.Or(FormerNames[name], name)
	}
	return name
}

func readFile(folder fs.FS, name string) ([]byte, error) {
	const largest = 4 << 20
	if info, err := fs.Stat(folder, name); err == nil && info.Size() > largest {
		return nil, errors.New("it is larger than any network")
	}
	return fs.ReadFile(folder, name)
}

// Files returns the networks as files, by name.
func (n *Networks) Files() map[string][]byte {
	layouts := inputLayouts()
	return map[string][]byte{
		ValueFile: n.Value.Encode(layouts.position), CrampedFile: n.CrampedValue.Encode(layouts.position),
		PolicyFile: n.Policy.Encode(layouts.move), RerankerFile: n.Reranker.Encode(layouts.position),
		FieldFile: n.Field.Encode(layouts.field), FittedFile: n.encode(),
	}
}
