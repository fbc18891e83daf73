package format

// Packed and Unpacked let tests change what a link holds.
var Packed = packLZString

func Unpacked(data string) string {
	text, _, _ := expandLZString(data, MostUnpacked)
	return text
}
