package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const typedGlider = "{ (2,2), (3,2), (4,2), (4,3), (3,4) }"

// runLife runs a life command with a file on standard input.
func runLife(ctx context.Context, t *testing.T, file string, args ...string) (code int, out, errs string) {
	t.Helper()
	t.Setenv("COLONY_HOME", t.TempDir())
	var stdout, stderr strings.Builder
	code = Run(ctx, append([]string{"life"}, args...), Host{In: strings.NewReader(file), Out: &stdout, Err: &stderr})
	return code, stdout.String(), stderr.String()
}

func TestLifeOutput(t *testing.T) {
	for _, test := range []struct{ file, args, want string }{
		{"b2o$2o$bo!", "run - --gens 1103", "generation 1103: population 116 (B3/S23)"},
		{"3o!", "run - --gens 2^70 --json", `{"generation":1180591620717411303424,"population":3,"rule":"B3/S23"}`},
		{"#CXRLE Gen=7\n3o!", "run - --gens 1e6 --engine hash --json", `{"generation":1000007,"population":3,"rule":"B3/S23"}`},
		{"x = 2, y = 1, rule = Unheard-of\n2o!", "run - --gens 1 --rule b2", "generation 1: population 4 (B2/S)"},
		{
			"e\new", "run - --gens 1 --each --json --engine tiles --threads 2",
			`{"generation":0,"population":2,"rule":"B2/S12H"}` + "\n" + `{"generation":1,"population":4,"rule":"B2/S12H"}`,
		},
		{
			typedGlider, "inspect - --cell 3,2 --json",
			`{"colony":[[2,2],[3,2],[3,4],[4,2],[4,3]],` +
				`"areal":[[1,1],[1,2],[1,3],[2,1],[2,3],[2,4],[2,5],[3,1],[3,3],[3,5],[4,1],[4,4],[4,5],[5,1],[5,2],[5,3],[5,4]],` +
				`"next":[[2,3],[3,1],[3,2],[4,2],[4,3]],"neighbours":[[2,2],[4,2],[4,3]]}`,
		},
		{"{}", "inspect - --json", `{"colony":[],"areal":[],"next":[]}`},
		{"{}", "inspect - --json --cell=-1,-1", `{"colony":[],"areal":[],"next":[],"neighbours":[]}`},
		{"e", "inspect -", "colony [1]: (1,0)\nareal [6]: (0,-1) (0,0) (1,-1) (1,1) (2,0) (2,1)\nnext generation [0]:"},
		{typedGlider, "identify - --json", `{"kind":"spaceship","period":4,"dx":1,"dy":-1,"after":0,"apgcode":"xq4_153"}`},
		{"2o$o!", "identify -", "still life, from generation 1, apgcode xs4_33"},
		{"b2o$2o$bo!", "identify - --gens 50", "unknown: no repeat was seen by generation 50"},
	} {
		if code, out, errs := runLife(t.Context(), t, test.file, strings.Fields(test.args)...); code != exitOK || out != test.want+"\n" || errs != "" {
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
		{"x = 1, y = 1\no?", "run -", exitBadInput, "standard input: line 2: unexpected"},
		{"", "run missing.rle", exitBadInput, "missing.rle"},
		{"o!", "run - --rule B9/S", exitBadInput, "8 neighbours"},
		{"o!", "run - --out nowhere/out.rle", exitBadInput, "cannot write nowhere/out.rle"},
		{"o!", "run", exitBadUsage, "1 arg"},
		{"o!", "walk -", exitBadUsage, "unknown command"},
		{"o!", "run - --gens -1", exitBadUsage, "whole number"},
		{"o!", "run - --gens 2^99999", exitBadUsage, "the most is"},
		{"o!", "run - --engine warp", exitBadUsage, "auto, tiles and hash"},
		{"o!", "run - --threads -2", exitBadUsage, "--threads"},
		{"o!", "run - --out a.doc", exitBadUsage, ".rle"},
		{"o!", "plot -", exitBadUsage, `"out"`},
		{"o!", "plot - --out a.bmp", exitBadUsage, ".png"},
		{"o!", "plot - --out a.png --gens 1000", exitBadUsage, "--every"},
		{"o!", "inspect - --cell 3", exitBadUsage, "3,2"},
	} {
		if code, out, errs := runLife(t.Context(), t, test.file, strings.Fields(test.args)...); code != test.code || out != "" || !strings.Contains(errs, test.want) {
			t.Errorf("%s: exit %d\n%s%s", test.args, code, out, errs)
		}
	}
}

func TestLifeSavesByExtension(t *testing.T) {
	folder := t.TempDir()
	for name, start := range map[string]string{
		"a.rle": "#CXRLE", "a.mc": "[M2]", "a.cells": "!Name", "a.lif": "#Life 1.05", "a.life": "#Life 1.06",
		"a.apg": "xq4_153", "a.txt": "{ (", "A.RLE.GZ": "\x1f\x8b", "a.png": "\x89PNG", "a.svg": "<svg", "a.gif": "GIF89a",
	} {
		path, command := filepath.Join(folder, name), "run"
		if _, picture := pictureFormats[filepath.Ext(name)]; picture {
			command = "plot"
		}
		code, _, errs := runLife(t.Context(), t, typedGlider, command, "-", "--out", path)
		if saved, err := os.ReadFile(path); code != exitOK || errs != "" || !strings.HasPrefix(string(saved), start) {
			t.Errorf("%s: exit %d, %s, %v, %.20q", name, code, errs, err, saved)
		}
	}
	_, _, errs := runLife(t.Context(), t, "3o!", "run", "-", "--rule", "B36/S23", "--out", filepath.Join(folder, "b.cells"))
	if !strings.Contains(errs, "--rule B36/S23") {
		t.Errorf("no warning that the rule is lost: %q", errs)
	}
}

func TestAnInterruptedRunSaysWhereItStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	code, out, errs := runLife(ctx, t, "#CXRLE Gen=7\n3o!", "run", "-")
	if code != exitBadInput || !strings.HasPrefix(out, "generation 7:") || !strings.Contains(errs, "interrupted at generation 7") {
		t.Errorf("exit %d\n%s%s", code, out, errs)
	}
}
