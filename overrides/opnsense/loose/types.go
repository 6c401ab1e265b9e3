// Package loose holds the quirks of how OPNsense types and spells the values in its JSON.
package loose

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/homenetmcp/homenet-mcp/internal/rest"
	"github.com/homenetmcp/homenet-mcp/internal/slice"
)

// OPNsense's JSON has whatever type PHP had at hand. A number is 5 or "5", a
// flag is true, 1, "1" or ["hwaddr"], and an empty object is []. It differs
// between releases, and between the rows of one reply. So replies are decoded
// by what the contract says a field means.

// DecodeLoosely has every reply decoded by [Decode].
func DecodeLoosely(next rest.Doer) rest.Doer {
	return func(ctx context.Context, req *rest.Request) (*rest.Reply, error) {
		reply, err := next(ctx, req)
		if err == nil {
			reply.Decode = Decode
		}
		return reply, err
	}
}

// Decode reads JSON into a value, whatever types its members have.
func Decode(data []byte, into any) error {
	if !gjson.ValidBytes(data) {
		return errors.New("it is not JSON")
	}
	v, target := gjson.ParseBytes(data), reflect.ValueOf(into).Elem()
	if v.IsArray() && target.Kind() != reflect.Slice && v.Get("0").Exists() {
		return errors.New("it is a list")
	}
	// A grid without rows is another program's reply, not an empty result.
	if target.Kind() == reflect.Struct && target.FieldByName("Rows").IsValid() && !v.Get("rows").Exists() {
		return errors.New("it has no rows")
	}
	Assign(target, v)
	return nil
}

// Assign stores a JSON value in a target, converted to the target's type.
func Assign(target reflect.Value, v gjson.Result) {
	switch target.Kind() {
	case reflect.String:
		target.SetString(Text(v))
	case reflect.Bool:
		target.SetBool(truthy(v))
	case reflect.Int64:
		target.SetInt(int64(v.Float()))
		if n := v.Int(); n != 0 { // exact beyond 2^53
			target.SetInt(n)
		}
	case reflect.Float64:
		target.SetFloat(v.Float())
	case reflect.Slice:
		if v.Type == gjson.Null {
			return
		}
		for _, item := range v.ForEach {
			target.Grow(1)
			target.SetLen(target.Len() + 1)
			Assign(target.Index(target.Len()-1), item)
		}
	case reflect.Map:
		target.Set(reflect.MakeMap(target.Type()))
		if v.Type != gjson.JSON {
			return
		}
		for key, member := range v.ForEach {
			value := reflect.New(target.Type().Elem()).Elem()
			Assign(value, member)
			target.SetMapIndex(reflect.ValueOf(key.String()), value)
		}
	case reflect.Struct:
		fields := fieldsOf(target.Type())
		for key, member := range v.ForEach {
			if i, ok := fields[key.Str]; ok {
				Assign(target.Field(i), member)
			}
		}
		if i, ok := fields[unknownMember]; ok {
			target.Field(i).SetString(unknownFields(v, fields))
		}
	}
}

// Text writes a value as a model would store it.
func Text(v gjson.Result) string {
	switch v.Type {
	case gjson.True:
		return "1"
	case gjson.False:
		return "0"
	case gjson.JSON:
		if value, ok := Selected(v); ok || v.IsObject() {
			return value
		}
		return strings.Join(slice.Each(v.Array(), Text), ",")
	}
	return v.String()
}

func truthy(v gjson.Result) bool {
	s := Text(v)
	return s != "" && s != "0" && s != "false"
}

var fieldCache sync.Map // reflect.Type to map[string]int

func fieldsOf(t reflect.Type) map[string]int {
	if fields, ok := fieldCache.Load(t); ok {
		return fields.(map[string]int)
	}
	fields := map[string]int{}
	for i := range t.NumField() {
		name, _, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
		fields[name] = i
	}
	fieldCache.Store(t, fields)
	return fields
}
