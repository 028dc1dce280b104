package life

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"colony/core/life/internal/kernel"
)

// ErrUnknownRule marks text that is neither a known name nor meant as any notation.
var ErrUnknownRule = errors.New("not supported")

// ruleNames are the names that occur in pattern files in place of notation.
var ruleNames = map[string]string{
	"life": "B3/S23", "conway": "B3/S23", "conway'slife": "B3/S23",
	"highlife": "B36/S23", "seeds": "B2/S", "daynight": "B3678/S34678", "day&night": "B3678/S34678",
	"briansbrain": "/2/3", "brian'sbrain": "/2/3", "starwars": "345/2/4",
}

const maxRuleLength = 500

// ParseRule reads a rule in any of the usual notations:
//
//	B3/S23  S23/B3  23/3  Life   counts of neighbours; without letters, survival comes first
//	B2/S12H  B1/S1V              on hexes; with four neighbours
//	B2-a/S12  B2o/S2m34H         isotropic, in Hensel's letters; on hexes, in Callahan's
//	345/2/4  B2/S345/C4          Generations
//	MAP…  W22                    any rule of two states; Wolfram's
//	R5,C0,M1,S34..58,B34..45,NM  Larger than Life; also as R5,C2,S33-57,B34-45
//	LifeHistory  B36/S23Super    with marks
//	B3/S23:T10,8                 on a bounded grid
func ParseRule(text string) (*Rule, error) {
	if len(text) > maxRuleLength {
		return nil, fmt.Errorf("rule %.30q… is longer than %d characters", text, maxRuleLength)
	}
	body, grid, _ := strings.Cut(strings.Join(strings.Fields(text), ""), ":")
	body, marking := cutMarking(body)
	rule, err := parseNotation(body)
	if err == nil && marking != "" {
		rule, err = markedRule(rule, marking)
	}
	if err == nil {
		rule, err = rule.OnGrid(grid)
	}
	if err != nil {
		return nil, fmt.Errorf("rule %q: %w", text, err)
	}
	return rule, nil
}

func parseNotation(text string) (*Rule, error) {
	if named, ok := ruleNames[strings.ToLower(text)]; ok {
		text = named
	}
	if encoded, ok := strings.CutPrefix(text, "MAP"); ok {
		return parseMap(encoded)
	}
	text = strings.ToLower(text)
	switch {
	case text == "":
		return nil, errors.New("it is empty")
	case text[0] == 'w' && isNumber(text[1:]):
		return parseWolfram(text[1:])
	case strings.Contains(text, ",") && rangedSyntax().start.MatchString(strings.ToUpper(text)):
		return parseRanged(strings.ToUpper(text))
	case !looksLikeCounts().MatchString(text):
		return nil, ErrUnknownRule
	}
	return parseCounts(text)
}

var looksLikeCounts = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([bsg]?[0-9/_].*|[bs]|bs[0-9].*)$`)
})

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// parseCounts reads the notations that list conditions for birth and survival.
func parseCounts(text string) (*Rule, error) {
	hood := Moore
	fields := strings.Split(strings.ReplaceAll(text, "_", "/"), "/")
	for i, field := range fields { // the letter may come before the number of states or after it
		for _, other := range []Neighbourhood{Hexagonal, VonNeumann} {
			rest, ok := strings.CutSuffix(field, strings.ToLower(other.suffix()))
			if ok && hood == Moore && i >= min(1, len(fields)-1) {
				hood, fields[i] = other, rest
			}
		}
	}
	parts, err := label(fields)
	if err != nil {
		return nil, err
	}
	birth, err := parseConditions(parts['b'], hood)
	if err != nil {
		return nil, err
	}
	survival, err := parseConditions(parts['s'], hood)
	if err != nil {
		return nil, err
	}
	alive := kernel.MapOf(func(cells int) bool {
		if cells&kernel.Self != 0 {
			return survival[cells&hood.mask()]
		}
		return birth[cells&hood.mask()]
	})
	if states, ok := parts['c']; ok {
		return generationsRule(alive, hood, states)
	}
	return mapRule(alive, hood, 2), nil
}

// label sorts the fields of a rule into birth (b), survival (s) and the number of states (c).
func label(fields []string) (map[byte]string, error) {
	parts := map[byte]string{}
	var unlabelled []string
	for i, field := range fields {
		if i == 2 && strings.HasPrefix(field, "c") {
			field = "g" + field[1:] // elsewhere c is one of Hensel's letters
		}
		if field == "" || strings.IndexAny(field, "bsg") != 0 {
			unlabelled = append(unlabelled, field)
			continue
		}
		for field != "" {
			end := strings.IndexAny(field[1:]+"b", "bsg") + 1
			key := strings.Replace(field[:1], "g", "c", 1)[0]
			if _, twice := parts[key]; twice {
				return nil, fmt.Errorf("it has two %s parts", strings.ToUpper(string(key)))
			}
			parts[key], field = field[1:end], field[end:]
		}
	}
	if len(fields) == 1 && len(unlabelled) == 1 {
		return nil, errors.New("write birth and survival as in B3/S23")
	}
	for _, key := range []byte("sbc") {
		if _, ok := parts[key]; !ok && len(unlabelled) > 0 {
			parts[key], unlabelled = unlabelled[0], unlabelled[1:]
		}
	}
	if len(unlabelled) > 0 {
		return nil, errors.New("it has too many parts")
	}
	return parts, nil
}

func generationsRule(alive kernel.Map, hood Neighbourhood, count string) (*Rule, error) {
	states, err := strconv.Atoi(count)
	switch {
	case err != nil || states < 2 || states > MaxStates:
		return nil, fmt.Errorf("the number of states must be from 2 to %d, not %q", MaxStates, count)
	case states > 2 && alive.Get(0):
		return nil, errors.New("B0 is not supported in Generations rules")
	}
	return mapRule(alive, hood, states), nil
}

// parseWolfram reads an elementary rule, each row of which is born from the row above.
func parseWolfram(number string) (*Rule, error) {
	code, err := strconv.Atoi(number)
	if err != nil || code > 254 || code%2 != 0 {
		return nil, errors.New("only even Wolfram numbers up to 254 are supported")
	}
	rule := mapRule(kernel.MapOf(func(cells int) bool {
		return cells&kernel.Self != 0 || code>>(cells&1<<2|cells&2|cells>>2&1)&1 != 0
	}), Moore, 2)
	rule.name = "W" + strconv.Itoa(code)
	return rule, nil
}
