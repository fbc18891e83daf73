// Package openapitest checks the bot's requests against Discord's OpenAPI
// description. Only tests import it.
package openapitest

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/sudokubot/sudokubot/bot/discordtest"
)

const sharedVariable = "SUDOKUBOT_SHARED"

// Check fails the test for each request whose route or JSON body the
// description does not allow. Without SUDOKUBOT_SHARED it only logs that it
// checked nothing, so it may end any test:
//
//	t.Cleanup(func() { openapitest.Check(t, discord.Requests()) })
func Check(t testing.TB, requests []discordtest.Request) {
	t.Helper()
	if os.Getenv(sharedVariable) == "" {
		t.Log("requests were not checked against Discord's OpenAPI description: " + sharedVariable + " is not set")
		return
	}
	api, err := load()
	if err != nil {
		t.Errorf("load Discord's OpenAPI description: %v", err)
		return
	}
	for _, r := range requests {
		if err := api.check(r); err != nil {
			t.Errorf("%s %s breaks Discord's OpenAPI description: %v\nbody: %s", r.Method, r.Path, err, r.Body)
		}
	}
}

const resourceName = "discord:openapi"

type description struct {
	paths map[string]any

	mu       sync.Mutex
	compiler *jsonschema.Compiler // keeps what it has compiled
}

var load = sync.OnceValues(func() (*description, error) {
	data, err := os.ReadFile(filepath.Join(os.Getenv(sharedVariable), "discord-openapi", "openapi.json"))
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	api := &description{compiler: jsonschema.NewCompiler(), paths: member(document, "paths")}
	return api, api.compiler.AddResource(resourceName, document)
})

// member gives a JSON object's member that is itself an object, or nil.
func member(object any, name string) map[string]any {
	members, _ := object.(map[string]any)
	child, _ := members[name].(map[string]any)
	return child
}

// quotedPermissions bridges the one field on which Discord's two references disagree: the
// documentation, which the bot follows, has a string, and the OpenAPI description an integer.
var quotedPermissions = regexp.MustCompile(`("default_member_permissions":)"(\d+)"`)

func (d *description) check(r discordtest.Request) error {
	method := strings.ToLower(r.Method)
	route := d.route(r.Path)
	operation := member(d.paths[route], method)
	switch {
	case operation == nil:
		return errors.New("there is no such operation")
	case operation["requestBody"] == nil:
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(quotedPermissions.ReplaceAll(r.Body, []byte("$1$2"))))
	if err != nil {
		return err
	}
	pointer := url.PathEscape(strings.ReplaceAll(route, "/", "~1"))
	d.mu.Lock()
	defer d.mu.Unlock()
	schema, err := d.compiler.Compile(fmt.Sprintf("%s#/paths/%s/%s/requestBody/content/application~1json/schema", resourceName, pointer, method))
	if err != nil {
		return err
	}
	return schema.Validate(body)
}

// route finds the template that fits a path with the fewest parameters, so
// that @original wins over {message_id}.
func (d *description) route(path string) (best string) {
	segments := strings.Split(path, "/")
	for template := range d.paths {
		parts := strings.Split(template, "/")
		fits := len(parts) == len(segments)
		for i := 0; fits && i < len(parts); i++ {
			fits = parts[i] == segments[i] || strings.HasPrefix(parts[i], "{")
		}
		if fits && (best == "" || strings.Count(template, "{") < strings.Count(best, "{")) {
			best = template
		}
	}
	return best
}
