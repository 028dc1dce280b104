package workshop

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"colony/app/internal/text/scripttext"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

// draft is the script that is open. It knows no widget.
type draft struct {
	cfg     library
	name    string
	text    string
	stored  string // the text as its file has it
	builtIn bool
}

func openDraft(cfg library, name string) (*draft, error) {
	source, err := cfg.Script(name)
	if err != nil {
		return nil, err
	}
	isBuiltIn := func(info config.ScriptInfo) bool { return info.Name == name && info.BuiltIn }
	builtIn := slices.ContainsFunc(cfg.Scripts(), isBuiltIn)
	if builtIn {
		source.Text = scripttext.Comments(source.Text)
	}
	return &draft{cfg, name, source.Text, source.Text, builtIn}, nil
}

// newDraft stores a text under a name that no other script has.
func newDraft(cfg library, wanted, text string) (*draft, error) {
	d := &draft{cfg: cfg, name: freeName(cfg, wanted), text: text}
	return d, d.write()
}

var unfitForName = regexp.MustCompile(`[^\pL\pN_-]+`)

func tidyName(wanted string) string {
	name := unfitForName.ReplaceAllString(strings.TrimSuffix(path.Base(wanted), ".lua"), "-")
	return strings.Trim(fmt.Sprintf("%.32s", name), "-_")
}

// isTaken reports whether a script or a rule has the name. Some file systems ignore letter case.
func isTaken(cfg library, name string) bool {
	hasName := func(info config.ScriptInfo) bool { return strings.EqualFold(info.Name, name) }
	return slices.ContainsFunc(cfg.Scripts(), hasName) || cfg.life.HasRule(name)
}

// freeName returns the wanted name, tidied and if need be numbered.
func freeName(cfg library, wanted string) string {
	base := tidyName(wanted)
	if config.CheckScriptName(base) != nil {
		base = "mine"
	}
	name := base
	for n := 2; isTaken(cfg, name); n++ {
		name = base + "-" + strconv.Itoa(n)
	}
	return name
}

func (d *draft) source() lua.Source { return lua.Source{Name: d.name + ".lua", Text: d.text} }

// edit changes the text, and reports whether that has turned a built-in script into the user's copy.
func (d *draft) edit(text string) (copied bool) {
	d.text = text
	if !d.builtIn {
		return false
	}
	d.text = asCopy(text, d.stored, d.name)
	d.name, d.builtIn, d.stored = freeName(d.cfg, "my-"+d.name), false, ""
	return true
}

// save stores the text. If another program has changed the file meanwhile, its text becomes a script
// of its own, whose name is returned.
func (d *draft) save() (theirs string, err error) {
	if d.text == d.stored {
		return "", nil
	}
	found, err := d.cfg.Script(d.name)
	changed := err == nil && found.Text != d.stored && found.Text != d.text
	if changed && d.cfg.Folder().Exists(config.ScriptFile(d.name)) {
		other, err := newDraft(d.cfg, d.name, found.Text)
		if err != nil {
			return "", err
		}
		theirs, d.stored = other.name, found.Text
	}
	return theirs, d.write()
}

func (d *draft) write() error {
	err := d.cfg.Folder().Write(config.ScriptFile(d.name), []byte(d.text))
	if err == nil {
		d.stored = d.text
	}
	return err
}

// reload takes up a change that another program has made, unless there are edits still to save.
func (d *draft) reload() (changed bool) {
	fresh, err := openDraft(d.cfg, d.name)
	if err != nil || d.text != d.stored || *fresh == *d {
		return false
	}
	*d = *fresh
	return true
}
