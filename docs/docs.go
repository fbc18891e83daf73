// Package docs holds the page of the manual that the bot serves.
package docs

import _ "embed" // for Privacy

// Privacy is the privacy notice, in Markdown.
//
//go:embed privacy.md
var Privacy string
