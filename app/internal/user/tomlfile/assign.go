package tomlfile

import (
	"encoding"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"

	"colony/core/message"
	"colony/core/spell"
)

// Closed is a map type that takes only certain keys.
type Closed interface{ Keys() []string }

// Assign stores an entry in the struct that target points to, going by its toml tags, and leaves
// all else as it is. Unlike the library's decoder it merges the structs in a map.
func Assign[T any](target *T, e Entry) error {
	return assign(reflect.ValueOf(target).Elem(), e, 0)
}

func assign(v reflect.Value, e Entry, depth int) error {
	if depth == len(e.Key) {
		if err := store(v, e.Value); err != nil {
			return message.New("%v %v", e.Key, err)
		}
		return nil
	}
	name := e.Key[depth]
	switch {
	case !isTable(v):
		return message.New("%s is a value, so it has no key %q", e.Key[:depth], name)
	case v.Kind() == reflect.Struct:
		fields := fieldsOf(v.Type())
		if i, ok := fields[name]; ok {
			return assign(v.Field(i), e, depth+1)
		}
		return &UnknownKeyError{e.Key[:depth+1], slices.Sorted(maps.Keys(fields))}
	}
	if closed, ok := reflect.TypeAssert[Closed](v); ok && !slices.Contains(closed.Keys(), name) {
		return &UnknownKeyError{e.Key[:depth+1], closed.Keys()}
	}
	if v.IsNil() {
		v.Set(reflect.MakeMap(v.Type()))
	}
	item := reflect.New(v.Type().Elem()).Elem()
	if old := v.MapIndex(reflect.ValueOf(name)); old.IsValid() {
		item.Set(old)
	}
	err := assign(item, e, depth+1)
	if err == nil {
		v.SetMapIndex(reflect.ValueOf(name), item)
	}
	return err
}

// UnknownKeyError is a key whose last part is none of the known ones.
type UnknownKeyError struct {
	Key   Key
	Known []string
}

func (e *UnknownKeyError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the error as a text to translate.
func (e *UnknownKeyError) Unwrap() error {
	return message.New("unknown key %s: %v", e.Key, spell.Hint(e.Key[len(e.Key)-1], e.Known))
}

func isTable(v reflect.Value) bool {
	if v.Kind() == reflect.Struct {
		return len(fieldsOf(v.Type())) > 0 // one with no keys is written as text
	}
	return v.Kind() == reflect.Map
}

// fieldIndexes remembers fieldsOf for each type, since every command starts by assigning a hundred keys.
var fieldIndexes sync.Map

// fieldsOf returns the index of each of a struct's fields, by its key.
func fieldsOf(t reflect.Type) map[string]int {
	if known, ok := fieldIndexes.Load(t); ok {
		return known.(map[string]int)
	}
	fields := map[string]int{}
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" && name != "-" {
			fields[name] = field.Index[0]
		}
	}
	fieldIndexes.Store(t, fields)
	return fields
}

func store(v reflect.Value, value any) error {
	text, isText := value.(string)
	if parser, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok && isText {
		return parser.UnmarshalText([]byte(text))
	}
	_, gotTable := value.(map[string]any)
	flag, isFlag := value.(bool)
	list, isList := value.([]any)
	switch {
	case isTable(v) && gotTable:
	case isTable(v):
		return message.New("is a table, and takes keys rather than a value")
	case v.CanInt(), v.CanUint(), v.CanFloat():
		return storeNumber(v, value)
	case v.Kind() == reflect.Bool && isFlag:
		v.SetBool(flag)
	case v.Kind() == reflect.Bool:
		return mismatch(message.New("true or false"), value)
	case v.Kind() == reflect.String && isText:
		v.SetString(text)
	case v.Kind() != reflect.Slice && v.Kind() != reflect.Array:
		return mismatch(message.New("text in quotes"), value)
	case isList:
		return storeList(v, list)
	default:
		return mismatch(message.New("a list in square brackets"), value)
	}
	return nil
}

func storeNumber(v reflect.Value, value any) error {
	number, ok := value.(float64)
	if whole, isWhole := value.(int64); isWhole {
		number, ok = float64(whole), true
	}
	const largest = math.MaxInt32 // so that a file means the same on every machine
	switch {
	case !ok || math.IsNaN(number):
		return mismatch(message.New("a number"), value)
	case math.Abs(number) > largest, v.CanInt() && v.OverflowInt(int64(number)),
		v.CanUint() && (number < 0 || v.OverflowUint(uint64(number))):
		return message.New("is out of range: %s", Format(value))
	case !v.CanFloat() && number != math.Trunc(number):
		return mismatch(message.New("a whole number"), value)
	}
	v.Set(reflect.ValueOf(number).Convert(v.Type()))
	return nil
}

func storeList(v reflect.Value, list []any) error {
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
	}
	if v.Len() != len(list) {
		return message.New("must have %d items, not %d", v.Len(), len(list))
	}
	for i, item := range list {
		if err := store(v.Index(i), item); err != nil {
			return message.New("item %d %v", i+1, err)
		}
	}
	return nil
}

func mismatch(want *message.Text, got any) error {
	switch got.(type) {
	case map[string]any, []map[string]any:
		return message.New("must be %v, not a table", want)
	}
	return message.New("must be %v, not %.60s", want, Format(got))
}

// Flatten returns every value of a struct with toml tags, in the order of their keys.
func Flatten[T any](source T) []Entry { return flatten(nil, reflect.ValueOf(source), nil) }

func flatten(entries []Entry, v reflect.Value, key Key) []Entry {
	if !isTable(v) {
		return append(entries, Entry{Key: key, Value: v.Interface()})
	}
	items := map[string]reflect.Value{}
	if v.Kind() == reflect.Struct {
		for name, i := range fieldsOf(v.Type()) {
			items[name] = v.Field(i)
		}
	} else {
		for name, item := range v.Seq2() {
			items[name.String()] = item
		}
	}
	for _, name := range slices.Sorted(maps.Keys(items)) {
		entries = flatten(entries, items[name], append(slices.Clone(key), name))
	}
	return entries
}
