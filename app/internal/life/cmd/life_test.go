package cmd_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/app/internal/cli"
)

const typedGlider = "{ (2,2), (3,2), (4,2), (4,3), (3,4) }"

const blinkerBox = `"bounding_box":{"x":0,"y":0,"width":3,"height":1}}`

// readNote is all that a command that succeeds may say on standard error.
var readNote = regexp.MustCompile(`^(colony: standard input: read as .*\n)?$`)

// runLife runs a life command with a file on standard input.
func runLife(ctx context.Context, t *testing.T, file string, args ...string) (code int, out, errs string) {
	t.Helper()
	t.Setenv("COLONY_HOME", t.TempDir())
	var stdout, stderr strings.Builder
	code = cli.Run(ctx, append([]string{"life"}, args...),
		cli.Host{In: strings.NewReader(file), Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func TestLifeOutput(t *testing.T) {
	for _, test := range []struct{ file, args, want string }{
		{"b2o$2o$bo!", "run - --gens 1103", "generation 1103: population 116 (B3/S23)"},
		{
			"3o!", "run - --gens 2^70 --json",
			`{"generation":1180591620717411303424,"population":3,"rule":"B3/S23",` + blinkerBox,
		},
		{
			"#CXRLE Gen=7\n3o!", "run - --gens 1e6 --engine hash --json",
			`{"generation":1000007,"population":3,"rule":"B3/S23",` + blinkerBox,
		},
		{"x = 2, y = 1, rule = Unheard-of\n2o!", "run - --gens 1 --rule b2", "generation 1: population 4 (B2/S)"},
		{
			"e\new", "run - --gens 1 --each --json --engine tiles --threads 2",
			`{"generation":0,"population":2,"rule":"B2/S12H","bounding_box":{"x":0,"y":0,"width":2,"height":1}}` +
				"\n" +
				`{"generation":1,"population":4,"rule":"B2/S12H","bounding_box":{"x":0,"y":-1,"width":2,"height":3}}`,
		},
		{
			typedGlider, "inspect - --cell 3,2 --json",
			`{"colony":[[2,2],[3,2],[3,4],[4,2],[4,3]],` +
				`"areal":[[1,1],[1,2],[1,3],[2,1],[2,3],[2,4],[2,5],[3,1],[3,3],[3,5],[4,1],[4,4],[4,5],[5,1],` +
				`[5,2],[5,3],[5,4]],` +
				`"next":[[2,3],[3,1],[3,2],[4,2],[4,3]],"neighbours":[[2,2],[4,2],[4,3]]}`,
		},
		{"{}", "inspect - --json", `{"colony":[],"areal":[],"next":[]}`},
		{"{}", "inspect - --json --cell=-1,-1", `{"colony":[],"areal":[],"next":[],"neighbours":[]}`},
		{"e", "inspect -", "colony [1]: (1,0)\nareal [6]: (0,-1) (0,0) (1,-1) (1,1) (2,0) (2,1)\nnext generation [0]:"},
		{
			typedGlider, "identify - --json",
			`{"kind":"spaceship","period":4,"dx":1,"dy":-1,"after":0,"apgcode":"xq4_153","settles":0,` +
				`"census":{"xq4_153":1}}`,
		},
		{
			"", "identify R_Pentomino",
			"settles at generation 1103 into 8 blocks, 6 gliders, 4 beehives, 4 blinkers, a boat, a loaf and a ship",
		},
		{"", "identify gun --gens 500", "a gun of period 30 that emits gliders"},
		{
			"", "identify gosper-glider-gun --gens 500 --json", `{"kind":"gun","period":30,"dx":0,"dy":0,` +
				`"after":500,"apgcode":"",` +
				`"emits":{"period":30,"apgcode":"xq4_153","dx":0,"dy":0,"census":{"xq4_153":1}}}`,
		},
		{"bo$2bo$3o!", "identify - --rule Life:T12,12", "spaceship, period 4, moves (1,1), apgcode xq4_153"},
		{
			"2o$2o6$9bo$10bo$8b3o!", "identify - --gens 100 --json",
			`{"kind":"settles","period":0,"dx":0,"dy":0,"after":0,"apgcode":"","settles":0,` +
				`"census":{"xq4_153":1,"xs4_33":1}}`,
		},
		{
			"", "identify diehard --json",
			`{"kind":"dies","period":0,"dx":0,"dy":0,"after":130,"apgcode":"","settles":130,"census":{}}`,
		},
		{"2ob2o$2ob2o!", "identify -", "still life, apgcode xs8_rr\nit is made of 2 blocks"},
		{
			"", "run acorn --gens 5 --every 2 --rule B/S012345678",
			strings.TrimSpace(fmt.Sprintf(strings.Repeat("generation %d: population 7 (B/S012345678)\n", 4), 0, 2, 4,
				5)),
		},
		{
			typedGlider, "run - --gens 0 --json",
			`{"generation":0,"population":5,"rule":"B3/S23","bounding_box":{"x":2,"y":2,"width":3,"height":3}}`,
		},
		{"o!", "run - --json", `{"generation":100,"population":0,"rule":"B3/S23","bounding_box":null}`},
		{"OXO\nOOX\nXXX", "run - --alive x", "generation 100: population 5 (B3/S23)"},
		{"9 9\n1 2\n2 2\n0 0", "run - --gens 0 --skip 1 --keep 4", "generation 0: population 3 (B3/S23)"},
		{"010001111", "run - --width 3", "generation 100: population 5 (B3/S23)"},
		{"", "run soup --density 1 --rule Life:T5,3 --gens 0", "generation 0: population 15 (B3/S23:T5,3)"},
		{"", "list simkin", "simkin-glider-gun  B3/S23  Gun, period 120  Michael Simkin, 2015"},
		{
			"{(1,-1,0), (0,1,-1)}", "inspect - --cell 0,0,0 --json", `{"colony":[[0,1,-1],[1,-1,0]],` +
				`"areal":[[-1,1,0],[-1,2,-1],[0,-1,1],[0,0,0],` +
				`[0,2,-2],[1,-2,1],[1,0,-1],[1,1,-2],[2,-2,0],[2,-1,-1]],"next":[[0,0,0],[1,0,-1]],` +
				`"neighbours":[[0,1,-1],[1,-1,0]]}`,
		},
		{
			"se", "inspect - --cube --rule B/S0H",
			"colony [1]: (0,-1,1)\nareal [6]: (-1,-1,2) (-1,0,1) (0,-2,2) (0,0,0) (1,-2,1) (1,-1,0)\nnext " +
				"generation [1]: (0,-1,1)",
		},
		{"2o$o!", "identify -", "still life, from generation 1, apgcode xs4_33"},
		{"b2o$2o$bo!", "identify - --gens 50", "unknown: no repeat was seen by generation 50"},
	} {
		if code, out, errs := runLife(t.Context(), t, test.file, strings.Fields(test.args)...); code != cli.ExitOK ||
			out != test.want+"\n" || !readNote.MatchString(errs) {
			t.Errorf("%s: exit %d\n%s%s\nwant\n%s", test.args, code, out, errs, test.want)
		}
	}
}

func TestLifeMistakes(t *testing.T) {
	for _, test := range []struct {
		file, args string
		code       int
		want       string
	}{
		{"x = 1, y = 1\no?", "run -", cli.ExitBadInput, "standard input: line 2: unexpected"},
		{"", "run missing.rle", cli.ExitBadInput, "missing.rle"},
		{"o!", "run - --rule B9/S", cli.ExitBadInput, "8 neighbours"},
		{"o!", "run - --out nowhere/out.rle", cli.ExitBadInput, "cannot write nowhere/out.rle"},
		{"o!", "run", cli.ExitBadUsage, "1 arg"},
		{"o!", "walk -", cli.ExitBadUsage, "unknown command"},
		{"o!", "run - --gens -1", cli.ExitBadUsage, "whole number"},
		{"o!", "run - --gens 2^99999", cli.ExitBadUsage, "the most is"},
		{"o!", "run - --engine warp", cli.ExitBadUsage, "auto, tiles and hash"},
		{"o!", "run - --threads -2", cli.ExitBadUsage, "--threads"},
		{"o!", "run - --out a.doc", cli.ExitBadUsage, ".rle"},
		{"o!", "plot -", cli.ExitBadUsage, `"out"`},
		{"o!", "plot - --out a.bmp", cli.ExitBadUsage, ".png"},
		{"o!", "plot - --out a.png --gens 1000", cli.ExitBadUsage, "--every"},
		{"OX\nXX", "run -", cli.ExitBadInput, "--alive O or --alive X"},
		{
			"9 9\n1 2", "run -", cli.ExitBadInput,
			`line 1: "9 9" may be the size of the field or a cell; say which with --skip 1`,
		},
		{"# for B2/S\n1 2", "run -", cli.ExitBadInput, "--rule B2/S or --rule B3/S23"},
		{"010001111", "run -", cli.ExitBadInput, "--width 3 or --width 9"},
		{"", "run acron", cli.ExitBadInput, `did you mean "acorn"?`},
		{"", "run glider.rle", cli.ExitBadInput, `write "glider"`},
		{"", "run glider --seed 3", cli.ExitBadUsage, "--seed is for"},
		{"", "run soup --size 99999x99999", cli.ExitBadUsage, "at most"},
		{"", "run soup --density 35", cli.ExitBadUsage, "from 0 to 1"},
		{"", "run soup --every 0", cli.ExitBadUsage, "at least 1"},
		{"", "plot glider --graph --out a.gif", cli.ExitBadUsage, "for a graph"},
		{"", "plot glider --from-one --from 0 --out a.gif", cli.ExitBadUsage, "no generation 0"},
		{"o!", "inspect - --cube", cli.ExitBadInput, "not a rule on hexes"},
		{"e", "inspect - --cell 1,1,1", cli.ExitBadUsage, "add up to 0"},
		{"o!", "inspect - --cell 3", cli.ExitBadUsage, "3,2"},
	} {
		if code, out, errs := runLife(t.Context(), t, test.file, strings.Fields(test.args)...); code != test.code ||
			out != "" || !strings.Contains(errs, test.want) {
			t.Errorf("%s: exit %d\n%s%s", test.args, code, out, errs)
		}
	}
}

func TestLifeSaysHowItReadAFile(t *testing.T) {
	for file, want := range map[string]string{
		"Mine\n2 2\n#.\n##": `colony: standard input: ` +
			`read as a grid in which "#" is alive, population 3; taken as text: "Mine", "2 2"` + "\n",
		"0 0\n1 2":         "colony: standard input: read as pairs with y upward, population 2\n",
		"x = 1, y = 1\no!": "",
		"x = 1, y = 1\no!\nTHANKS! bob, 5o is 2$\nCB 1,1,1,1": "",
		"x = 1, y = 1\no!2$3o!": "colony: standard input: " +
			"line 2: the cells after \"!\" are left out\n",
		"x = 1, y = 1\no!\n\nx = 2, y = 1\n2o!": "colony: standard input: " +
			"line 5: the cells after \"!\" are left out\n",
	} {
		if _, _, errs := runLife(t.Context(), t, file, "run", "-"); errs != want {
			t.Errorf("%q: got %q", file, errs)
		}
	}
}

func TestLifeWritesToStandardOutput(t *testing.T) {
	for args, want := range map[string]string{
		"run - --gens 1 --out -": "#CXRLE Pos=1,-1 Gen=1\n" +
			"x = 1, y = 3, rule = B3/S23\no$o$o!\n",
		"run - --gens 1 --out - --format life --every 1": "#Life 1.06\n1 -1\n1 0\n1 1\n",
		"run soup --seed 7 --size 8x2 --gens 0 --out -": "#N soup --seed 7 --size 8x2 --density 0.5\n" +
			"x = 8, y = 2, rule = B3/S23\n4o$bob2o2bo!\n",
		"plot - --out - --format svg --from-one --gens 1":      ">Generation 1<",
		"plot - --out - --format svg --graph --every 2":        ">most counted: 3 in",
		"plot - --out - --format svg --graph --gens 100000000": "last: 3 in generation 100000000<",
	} {
		code, out, errs := runLife(t.Context(), t, "3o!", strings.Fields(args)...)
		if isRun := strings.HasPrefix(args, "run"); code != cli.ExitOK || !strings.Contains(out, want) ||
			isRun && (out != want || !strings.Contains(errs, "population")) {
			t.Errorf("%s: exit %d\n%.2000s%s", args, code, out, errs)
		}
	}
}

func TestLifeOpensAFileBeforeANameAndInsideAZip(t *testing.T) {
	t.Chdir(t.TempDir())
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range map[string]string{"a.rle": "o!", "more/b.rle": "2o!"} {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(archive.Close(), os.WriteFile("all.zip", packed.Bytes(), 0o666),
		os.WriteFile("acorn", []byte("3o!"), 0o666)); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"acorn": "population 3", "all.zip/more/b.rle": "population 2", "all.zip": `as in "all.zip/a.rle"`,
	} {
		if _, out, errs := runLife(t.Context(), t, "", "run", name, "--gens", "0"); !strings.Contains(out+errs, want) {
			t.Errorf("%s: %s%s", name, out, errs)
		}
	}
}

func TestLifeSavesByExtension(t *testing.T) {
	folder := t.TempDir()
	for name, start := range map[string]string{
		"a.rle": "#CXRLE", "a.mc": "[M2]", "a.cells": "!Name", "a.lif": "#Life 1.05", "a.life": "#Life 1.06",
		"a.apg": "xq4_153", "a.txt": "{ (", "A.RLE.GZ": "\x1f\x8b", "a.png": "\x89PNG", "a.svg": "<svg",
		"a.gif": "GIF89a",
	} {
		path, command := filepath.Join(folder, name), "run"
		if slices.Contains([]string{".png", ".svg", ".gif"}, filepath.Ext(name)) {
			command = "plot"
		}
		code, _, errs := runLife(t.Context(), t, typedGlider, command, "-", "--out", path)
		if saved, err := os.ReadFile(path); code != cli.ExitOK || !readNote.MatchString(errs) ||
			!strings.HasPrefix(string(saved), start) {
			t.Errorf("%s: exit %d, %s, %v, %.20q", name, code, errs, err, saved)
		}
	}
}

func TestAnInterruptedRunSaysWhereItStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	code, out, errs := runLife(ctx, t, "#CXRLE Gen=7\n3o!", "run", "-")
	if code != cli.ExitBadInput || !strings.HasPrefix(out, "generation 7:") ||
		!strings.Contains(errs, "interrupted at generation 7") {
		t.Errorf("exit %d\n%s%s", code, out, errs)
	}
}
