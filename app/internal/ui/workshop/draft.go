package workshop

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"colony/app/internal/config"
	"colony/app/internal/scripttext"
	"colony/core/lua"
)

// draft is the script that is open. It knows no widget.
type draft struct {
	cfg     *config.Config
	name    string
	text    string
	stored  string // the text as its file has it
	builtIn bool
}

func openDraft(cfg *config.Config, name string) (*draft, error) {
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
func newDraft(cfg *config.Config, wish, text string) (*draft, error) {
	d := &draft{cfg: cfg, name: freeName(cfg, wish), text: text}
	return d, d.write()
}

var unfitForName = regexp.MustCompile(`[^\pL\pN_-]+`)

// freeName returns the wish, tidied and if need be numbered. Some file systems ignore letter case.
func freeName(cfg *config.Config, wish string) string {
	base := unfitForName.ReplaceAllString(strings.TrimSuffix(path.Base(wish), ".lua"), "-")
	base = strings.Trim(fmt.Sprintf("%.32s", base), "-_")
	if config.CheckScriptName(base) != nil {
		base = "mine"
	}
	name, scripts := base, cfg.Scripts()
	taken := func(info config.ScriptInfo) bool { return strings.EqualFold(info.Name, name) }
	isRule := func(name string) bool {
		_, err := cfg.NamedLifeRule(name)
		return err == nil
	}
	for n := 2; slices.ContainsFunc(scripts, taken) || isRule(name); n++ {
		name = base + "-" + strconv.Itoa(n)
	}
	return name
}

func (d *draft) source() lua.Source { return lua.Source{Name: d.name + ".lua", Text: d.text} }

// edit changes the text, and reports whether that has turned a built-in script into the user's copy.
func (d *draft) edit(text string) (copied bool) {
	if d.text = text; !d.builtIn {
		return false
	}
	d.text = asCopy(text, d.stored, d.name)
	d.name, d.builtIn, d.stored = freeName(d.cfg, "my-"+d.name), false, ""
	return true
}

func (d *draft) save() error {
	if d.text == d.stored {
		return nil
	}
	return d.write()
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
