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
