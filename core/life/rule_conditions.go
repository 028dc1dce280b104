package life

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"colony/core/life/internal/kernel"
)

// henselShapes holds one arrangement of neighbours for each of Alan Hensel's letters, as a 3×3
// square. Those of five to seven neighbours are the complements of those of three to one.
var henselShapes = [...]map[byte]int{
	1: {'c': 0o001, 'e': 0o002},
	2: {'a': 0o003, 'c': 0o005, 'e': 0o012, 'i': 0o050, 'k': 0o041, 'n': 0o104},
	3: {
		'a': 0o013, 'c': 0o105, 'e': 0o052, 'i': 0o007, 'j': 0o016, 'k': 0o142, 'n': 0o015,
		'q': 0o106, 'r': 0o051, 'y': 0o141,
	},
	4: {
		'a': 0o017, 'c': 0o505, 'e': 0o252, 'i': 0o055, 'j': 0o152, 'k': 0o143, 'n': 0o107,
		'q': 0o146, 'r': 0o053, 't': 0o151, 'w': 0o116, 'y': 0o145, 'z': 0o154,
	},
}

// callahanShapes is the same for Paul Callahan's letters on hexes: ortho, meta and para.
var callahanShapes = [...]map[byte]int{
	2: {'o': 0o003, 'm': 0o041, 'p': 0o401},
	3: {'o': 0o043, 'm': 0o403, 'p': 0o241},
}

// isotropicLetters are in the order in which a rule is written.
const isotropicLetters = "aceijknqrtwyzomp"

// letterOf gives the letter of each arrangement of neighbours, or 0 if its count has no letters.
var letterOf = sync.OnceValue(func() (letters *[VonNeumann + 1][512]byte) {
	letters = new([VonNeumann + 1][512]byte)
	for hood, byCount := range [...][]map[byte]int{Moore: henselShapes[:], Hexagonal: callahanShapes[:]} {
		hood := Neighbourhood(hood)
		for count, shapes := range byCount {
			for letter, shape := range shapes {
				for _, s := range symmetriesOf(hood) {
					letters[hood][s.square(shape)] = letter
					if 2*count < len(hood.Offsets()) {
						letters[hood][s.square(shape)^hood.mask()] = letter
					}
				}
			}
		}
	}
	return letters
})

func hasLetter(hood Neighbourhood, count int, letter byte) bool {
	if hood == Hexagonal {
		return callahanShapes[min(count, 6-count)][letter] != 0
	}
	return henselShapes[min(count, 8-count)][letter] != 0
}

// parseConditions reads text such as "23" or "2-a3", and says which arrangements of neighbours meet it.
func parseConditions(text string, hood Neighbourhood) (met [512]bool, err error) {
	for text != "" {
		count, most := int(text[0])-'0', len(hood.Offsets())
		switch {
		case count < 0 || count > 9:
			return met, fmt.Errorf("expected a number of neighbours at %q", text)
		case count > most:
			return met, fmt.Errorf("a cell has %d neighbours, so it cannot have %d alive", most, count)
		}
		end := strings.IndexAny(text[1:]+"0", "0123456789") + 1
		letters, negated := strings.CutPrefix(text[1:end], "-")
		if err := checkLetters(count, letters, negated, hood); err != nil {
			return met, err
		}
		for cells := range met {
			if cells&^hood.mask() == 0 && bits.OnesCount(uint(cells)) == count &&
				(letters == "" || strings.IndexByte(letters, letterOf()[hood][cells]) >= 0 != negated) {
				met[cells] = true
			}
		}
		text = text[end:]
	}
	return met, nil
}

func checkLetters(count int, letters string, negated bool, hood Neighbourhood) error {
	switch {
	case negated && letters == "":
		return fmt.Errorf("letters must follow %d-", count)
	case hood == VonNeumann && letters != "":
		return errors.New("isotropic letters are not supported with V")
	}
	for _, letter := range letters {
		if letter > 'z' || !hasLetter(hood, count, byte(letter)) {
			return fmt.Errorf("%q is not a letter that can follow %d", letter, count)
		}
	}
	return nil
}

// notation writes a rule as Golly does.
func notation(alive kernel.Map, hood Neighbourhood, states int) string {
	birth, birthOK := conditions(alive, hood, 0)
	survival, survivalOK := conditions(alive, hood, kernel.Self)
	switch {
	case (!birthOK || !survivalOK) && states == 2:
		return mapNotation(alive, hood)
	case !birthOK || !survivalOK:
		return mapNotation(alive, hood) + "/" + strconv.Itoa(states)
	case states == 2:
		return "B" + birth + "/S" + survival + hood.suffix()
	}
	return survival + "/" + birth + "/" + strconv.Itoa(states) + hood.suffix()
}

// conditions is the inverse of parseConditions, for a cell that is empty or alive. It fails if
// numbers and letters cannot express the rule.
func conditions(alive kernel.Map, hood Neighbourhood, self int) (text string, ok bool) {
	var met, unmet [9]uint32 // by count, a bit for each letter
	for cells := range 512 {
		if cells&^hood.mask() != 0 {
			continue
		}
		count, letter := bits.OnesCount(uint(cells)), uint32(1)<<(letterOf()[hood][cells]&31)
		if alive.Get(cells | self) {
			met[count] |= letter
		} else {
			unmet[count] |= letter
		}
	}
	for count := range met {
		switch with, without := spell(met[count]), spell(unmet[count]); {
		case met[count]&unmet[count] != 0:
			return "", false
		case met[count] == 0:
		case unmet[count] == 0:
			text += strconv.Itoa(count)
		case len(with) <= len(without)+1:
			text += strconv.Itoa(count) + with
		default:
			text += strconv.Itoa(count) + "-" + without
		}
	}
	return text, true
}

func spell(letters uint32) string {
	return strings.Map(func(letter rune) rune {
		if letters>>(letter&31)&1 == 0 {
			return -1
		}
		return letter
	}, isotropicLetters)
}
