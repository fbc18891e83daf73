package technique

// OfVariants returns the techniques that only a variant's rules give rise to, in an order to learn them. All leaves them out.
func OfVariants() (all []ID) {
	for id := MarkedCell; id <= last; id++ {
		all = append(all, id)
	}
	return all
}

// Variant reports whether the technique is one of OfVariants.
func (id ID) Variant() bool { return id >= MarkedCell }

// Ordinary reports whether the technique is Basic, or as much a matter of course to those who play its variant.
func (id ID) Ordinary() bool {
	return id.Basic() || id == RuleOf45 || id == RequiredDigit || id == SharedPartner
}

// Rank orders the techniques of variants among the classic ones, from the easiest.
func (id ID) Rank() int {
	after := id
	switch {
	case !id.Variant():
	case id.Basic():
		after = NakedSingle
	case id.Ordinary():
		after = HiddenPair
	case id < CommonEffect:
		after = HiddenQuad
	case id == CommonEffect:
		after = XWing
	}
	return int(after)*Limit + int(id)
}

// WithSlug returns the technique, of a variant or not, that has a stored name, or else 0.
func WithSlug(slug string) ID {
	for id := HiddenSingle; id <= last; id++ {
		if id.Slug() == slug {
			return id
		}
	}
	return 0
}
