package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/core/split"
	"colony/scripts"
)

// member is a field or a method that the definitions declare.
type member struct {
	class, name, kind string
	arguments         []string // their types; nil for a field
}

func declaredMembers() (members []member) {
	var class, result string
	arguments := []string{}
	for line := range strings.Lines(scripts.Definitions) {
		switch words := strings.Fields(line + " ."); words[0] {
		case "---@class":
			class = words[1]
		case "---@field":
			members = append(members, member{class, words[1], words[2], nil})
		case "---@param":
			arguments = append(arguments, words[2])
		case "---@return":
			result = words[1]
		case "function":
			if _, name, ok := strings.Cut(words[1], ":"); ok {
				name, _, _ = strings.Cut(name, "(")
				members = append(members, member{class, name, result, arguments})
			}
			arguments = []string{}
		}
	}
	return members
}

// samples gives a script a value of each type, in the middle of a game, and a test of types.
const samples = `
local sample = { integer = 1, Contact = "edge" }
local function is(value, kind)
	kind = kind:gsub("%?$", "")
	if kind == "Rules" then return getmetatable(value) == "set of rules" end
	if kind:find("%[%]$") then return #value > 0 and is(value[1], kind:sub(1, -3)) end
	if kind:find("^integer") then return value == math.floor(value) end
	return type(value) == kind or getmetatable(value) == ({ Features = "set of features" })[kind]
		and kind == "Features" or getmetatable(value) == kind:lower() or kind == "Phase" and value == "splitting"
end
function choose(position, moves)
	if position.phase == "building" then sample.Tile = moves[1] end
	if position.phase ~= "splitting" then return end
	sample.Position, sample.Move, sample.Hex, sample.Features = position, moves[1], moves[1].from, position:features(1)
	sample["Move|string"], sample.Rules = moves[1], position.rules
	%s
end`

func tryWithSamples(t *testing.T, body string) error {
	t.Helper()
	rules, _ := split.Classic().With("tiles=2 stack=3")
	return Try(t.Context(), compile(t, strings.Replace(samples, "%s", body, 1)), rules, plain())
}

func TestWhatIsDeclaredExistsAndHasItsType(t *testing.T) {
	for _, m := range declaredMembers() {
		use := "sample." + m.class + "." + m.name
		if use == "sample.Move.hexes" {
			use = "sample.Tile.hexes"
		}
		if m.arguments != nil {
			use = fmt.Sprintf("sample.%s:%s(sample['%s'])", m.class, m.name, strings.Join(m.arguments, "'], sample['"))
		}
		if err := tryWithSamples(t, fmt.Sprintf("assert(is(%s, %q))", use, m.kind)); err != nil {
			t.Errorf("%s.%s: %v", m.class, m.name, err)
		}
	}
}

func TestWhatExistsIsDeclared(t *testing.T) {
	declared := map[string][]string{}
	for _, m := range declaredMembers() {
		declared[m.class] = append(declared[m.class], m.name)
	}
	for _, class := range []string{"Hex", "Move", "Position", "Features", "Rules"} {
		err := tryWithSamples(t, "return sample."+class+".zzzz")
		want := "the choices are " + strings.Join(slices.Sorted(slices.Values(declared[class])), ", ")
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("scripts/definitions/colony.lua says of %s that %s, but: %v", class, want, err)
		}
	}
}

func TestEveryHookIsDeclared(t *testing.T) {
	var declared []string
	for _, global := range regexp.MustCompile(`(?m)^(\w+) = nil`).FindAllStringSubmatch(scripts.Definitions, -1) {
		declared = append(declared, global[1])
	}
	// An empty script is told what it could have set.
	empty, existing := compile(t, ""), []string{}
	_, _, playerErr := Apply(empty, plain(), nil)
	_, variantErr := empty.Variant()
	_, lifeErr := empty.LifeRule()
	for _, err := range []error{playerErr, variantErr, lifeErr} {
		names := regexp.MustCompile(`none of (.*) \(`).FindStringSubmatch(err.Error())
		existing = append(existing, strings.Split(names[1], ", ")...)
	}
	existing = append(existing, "states", "grid")
	if !slices.Equal(declared, existing) {
		t.Errorf("declared %v, but there are %v", declared, existing)
	}
}
