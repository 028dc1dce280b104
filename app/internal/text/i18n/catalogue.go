package i18n

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
)

// Catalogue holds the translations of one package.
type Catalogue struct {
	texts func() map[string]translations // by language code
}

// translations maps an English text to its forms: one, or one for each kind of number.
type translations map[string]forms

type forms []string

// UnmarshalTOML reads a string or a list of strings.
func (f *forms) UnmarshalTOML(value any) error {
	list, ok := value.([]any)
	if !ok {
		list = []any{value}
	}
	for _, item := range list {
		text, ok := item.(string)
		if !ok {
			return fmt.Errorf("%v is not text", item)
		}
		*f = append(*f, text)
	}
	return nil
}

// New returns the catalogue of the files locale/CODE.toml. It reads them when first asked to translate.
func New(files fs.FS) *Catalogue {
	return &Catalogue{sync.OnceValue(func() map[string]translations {
		all := map[string]translations{}
		for _, language := range languages[1:] {
			// A broken file fails this package's test. Should one ship, English stands in.
			all[language.Code], _ = read(files, language)
		}
		return all
	})}
}

func read(files fs.FS, language Language) (translations, error) {
	var texts translations
	_, err := toml.DecodeFS(files, "locale/"+language.Code+".toml", &texts)
	return texts, err
}

// T translates a text, and formats it as fmt.Sprintf does if there are arguments.
func (c *Catalogue) T(english string, args ...any) string {
	text := english
	if found := c.lookUp(english); len(found) > 0 {
		text = found[0]
	}
	if len(args) == 0 {
		return text
	}
	return fmt.Sprintf(text, args...)
}

// N translates a text that counts something. The count is its first argument.
func (c *Catalogue) N(one, other string, count int, args ...any) string {
	language, choices := Current(), c.lookUp(one)
	if len(choices) != len(language.forms) {
		language, choices = languages[0], forms{one, other}
	}
	return fmt.Sprintf(choices[language.form(max(count, -count))], append([]any{count}, args...)...)
}

func (c *Catalogue) lookUp(english string) forms {
	if current.Load() == 0 {
		return nil
	}
	return c.texts()[Current().Code][english]
}

// Mark returns its text as it is. It shows the test of translations a text that reaches T in a variable.
func Mark(english string) string { return english }
