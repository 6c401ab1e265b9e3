package model

// A Field is one value of an item. The firewall stores every value as text.
type Field struct {
	// Name has a dot in it if the field is nested, as in "source.network".
	Name string `json:"name,omitempty"`
	Type Type   `json:"type,omitempty"`

	// Choices are the values of an [Option]. Other types' choices depend on the box, which lists them in the reply to Get.
	Choices []string `json:"choices,omitempty"`
	// Multiple says that the value is a list. Separator joins it, and is a comma if empty.
	Multiple  bool   `json:"multiple,omitempty"`
	Separator string `json:"separator,omitempty"`

	Default  string `json:"default,omitempty"`
	Required bool   `json:"required,omitempty"`
	// Min and Max bound a number. Each is nil if the model sets none.
	Min *float64 `json:"min,omitempty"`
	Max *float64 `json:"max,omitempty"`
	// Mask is a PHP regular expression with its delimiters and flags, such as /^[a-z]+$/i. Go cannot compile every one.
	Mask string `json:"mask,omitempty"`
	// MaskPerItem says that Mask applies to each element of a list, and not to the whole text.
	MaskPerItem bool `json:"mask-per-item,omitempty"`

	// Secret marks a password, a key or a token.
	Secret bool `json:"secret,omitempty"`
	// Volatile marks a field that the firewall computes, and does not store under this name.
	Volatile bool `json:"volatile,omitempty"`

	// References are the models whose items a [Relation] may point to. Most have one.
	References []Reference `json:"references,omitempty"`
}

// A Reference is a model that a field points to.
type Reference struct {
	// Model is a name in the table.
	Model string `json:"model"`
	// Display lists the fields by which people know one of its items.
	Display []string `json:"display,omitempty"`
}

// A Type is the name of a field's PHP class without "Field". A model may bring a class of its own, such as "KeaPools".
type Type string

// The most common types.
const (
	Text      Type = "Text"
	Boolean   Type = "Boolean"
	Integer   Type = "Integer"
	Numeric   Type = "Numeric"
	Option    Type = "Option"
	Interface Type = "Interface"
	Relation  Type = "ModelRelation"
)
