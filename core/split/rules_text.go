package split

import (
	"fmt"
	"strconv"
	"strings"
)

const rhombusName = "rhombus"

// String returns every setting but the variant, in the form that [Rules.With] reads.
func (r Rules) String() string {
	shape := r.Tile.String()
	if r.Tile == Rhombus() {
		shape = rhombusName
	}
	return fmt.Sprintf("players=%d tiles=%d stack=%d tile=%s touch=%s slide=%s tiebreak=%s",
		r.Players, r.Tiles, r.Stack, shape, r.Touch, r.Slide, r.Tiebreak)
}

// With returns the rules changed by settings such as "tiles=4 tiebreak=herd".
func (r Rules) With(settings string) (Rules, error) {
	for setting := range strings.FieldsSeq(strings.ToLower(settings)) {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return Rules{}, fmt.Errorf("%q is not a setting: write name=value, such as tiles=4", setting)
		}
		if err := r.set(name, value); err != nil {
			return Rules{}, err
		}
	}
	if err := r.Validate(); err != nil {
		return Rules{}, err
	}
	return r, nil
}

func (r *Rules) set(name, value string) (err error) {
	switch name {
	case "players":
		r.Players, err = parseNumber(name, value)
	case "tiles":
		r.Tiles, err = parseNumber(name, value)
	case "stack":
		r.Stack, err = parseNumber(name, value)
	case "tile":
		r.Tile = Rhombus()
		if value != rhombusName {
			r.Tile, err = ParseTile(value)
		}
	case "touch":
		r.Touch = Touch(value)
	case "slide":
		r.Slide = Slide(value)
	case "tiebreak":
		r.Tiebreak = Tiebreak(value)
	default:
		err = fmt.Errorf("no setting %q: there are players, tiles, stack, tile, touch, slide and tiebreak", name)
	}
	return err
}

func parseNumber(name, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, not %q", name, text)
	}
	return n, nil
}
