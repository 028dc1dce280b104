package lua

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
)

var (
	seed     = flag.Uint64("seed", 1, "of the generated programs")
	programs = flag.Int("programs", 300, "how many to generate of each kind")
)

// harness runs a body and returns, as one line, all that it emitted and returned. It leaves out what
// differs by design: addresses, the wording of errors, and the signs of NaN and of zero.
const harness = `local out = {}
local function show(v)
	if v ~= v or v == 0 then return v == 0 and "0" or "nan" end
	if type(v) == "string" then return '"' .. v:gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. '"' end
	return (type(v) == "table" or type(v) == "function") and type(v) or tostring(v)
end
local function emit(...)
	for i = 1, select("#", ...) do if #out < 500 then out[#out + 1] = show((select(i, ...))) end end
	return ...
end
local function finish(ok, ...)
	if ok then emit(...) else out[#out + 1] = "error" end
	return table.concat(out, " ")
end
return finish(pcall(function(...) %s
end))`

// inSandbox returns the harness's line for a body, or the error that stopped it.
func inSandbox(body string) string {
	program, err := Compile(Source{"test.lua", "function f() " + fmt.Sprintf(harness, body) + " end"})
	if err != nil {
		return err.Error()
	}
	hook, err := hookOf(program, Long)
	if err != nil {
		return err.Error()
	}
	result, err := hook.Call()
	if err != nil {
		return err.Error()
	}
	return result.String()
}

// inReference returns the harness's line for each body, from one run of the real Lua 5.1.
func inReference(t *testing.T, bodies []string) []string {
	t.Helper()
	path, err := exec.LookPath("lua5.1")
	if err != nil {
		t.Skip("lua5.1 is not installed")
	}
	var script strings.Builder
	script.WriteString(`local function run(text)
		debug.sethook(function() io.stderr:write("endless: ", text) os.exit(1) end, "", 1e8)
		print(assert(loadstring(text, "=script"))())
	end `)
	for _, body := range bodies {
		fmt.Fprintf(&script, "run[====[%s]====]\n", fmt.Sprintf(harness, body))
	}
	lua := exec.CommandContext(t.Context(), path, "-")
	lua.Stdin, lua.Stderr = strings.NewReader(script.String()), os.Stderr
	output, err := lua.Output()
	lines := strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
	if err != nil || len(lines) != len(bodies) {
		t.Fatalf("lua5.1 ran %d of %d programs: %v", len(lines), len(bodies), err)
	}
	return lines
}

// compareGenerated checks generated bodies against the real Lua, and reports the shortest that differs.
func compareGenerated(t *testing.T, generate func(chooser) string) {
	t.Helper()
	random, bodies := chooser{rand.New(rand.NewPCG(*seed, 0))}, make([]string, *programs)
	for i := range bodies {
		bodies[i] = generate(random)
	}
	differing, finished, shortest := 0, 0, ""
	for i, want := range inReference(t, bodies) {
		if !strings.HasSuffix(want, "error") {
			finished++
		}
		if got := inSandbox(bodies[i]); got != want {
			differing++
			report := fmt.Sprintf("%s\n got %s\nwant %s", bodies[i], got, want)
			if shortest == "" || len(report) < len(shortest) {
				shortest = report
			}
		}
	}
	if differing > 0 {
		t.Errorf("%d of %d programs differ, such as:\n%s", differing, len(bodies), shortest)
	}
	if finished < len(bodies)/2 {
		t.Errorf("only %d of %d programs run to their end", finished, len(bodies))
	}
}

// chooser makes a generator's random choices.
type chooser struct{ *rand.Rand }

func (c chooser) oneOf(choices ...string) string { return choices[c.IntN(len(choices))] }

// several joins from least to most results of one.
func (c chooser) several(least, most int, separator string, one func() string) string {
	parts := make([]string, least+c.IntN(most-least+1))
	for i := range parts {
		parts[i] = one()
	}
	return strings.Join(parts, separator)
}

// expand picks a production of a symbol, and expands each ‹symbol› in it. Once the depth is used up
// it picks among the first two, which must lead to an end.
func (c chooser) expand(grammar map[string][]string, symbol string, depth int) string {
	choices := grammar[symbol]
	if depth <= 0 && strings.Contains(strings.Join(choices, ""), "‹") {
		choices = choices[:min(2, len(choices))]
	}
	var text strings.Builder
	for rest, found := c.oneOf(choices...), true; found; {
		var plain string
		plain, rest, found = strings.Cut(rest, "‹")
		text.WriteString(plain)
		if found {
			symbol, rest, _ = strings.Cut(rest, "›")
			text.WriteString(c.expand(grammar, symbol, depth-1))
		}
	}
	return text.String()
}
