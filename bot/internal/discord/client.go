// Package discord is the bot's connection to Discord: the gateway, the few REST
// calls that it makes, and interactions in the project's own types.
package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"github.com/sudokubot/sudokubot/bot/internal/work"
)

const (
	apiVersion = "10"
	defaultAPI = "https://discord.com/api/v" + apiVersion

	// requestsPerSecond leaves room under Discord's global limit of 50.
	requestsPerSecond = 45
	requestTimeout    = 15 * time.Second
)

func init() {
	// This global sets only the gateway's version. REST URLs are built per Client.
	discordgo.APIVersion = apiVersion
}

// Client talks to Discord as one bot. It is safe for concurrent use.
type Client struct {
	token     string
	api       string
	transport *http.Transport
	rest      *discordgo.Session
	pace      *rate.Limiter
}

// NewClient returns a client for the API at apiURL, or for Discord's own if that is empty.
func NewClient(token, apiURL string) (*Client, error) {
	if apiURL == "" {
		apiURL = defaultAPI
	}
	if u, err := url.Parse(apiURL); err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("the Discord API address is not a URL: set DISCORD_API_URL to one like http://127.0.0.1:9000/api/v10, or unset it")
	}
	token = strings.TrimPrefix(strings.TrimSpace(token), "Bot ")
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New("the bot token is missing or malformed: " + tokenAdvice)
	}
	c := &Client{
		token: "Bot " + token,
		api:   strings.TrimRight(apiURL, "/"),
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			ForceAttemptHTTP2:   true,
			MaxIdleConnsPerHost: 32,
			IdleConnTimeout:     time.Minute,
		},
		pace: rate.NewLimiter(requestsPerSecond, 1),
	}
	c.rest = c.newSession()
	return c, nil
}

// Close frees the client's idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

func (c *Client) newSession() *discordgo.Session {
	s, _ := discordgo.New(c.token) // it never fails
	s.Client = &http.Client{Transport: redirect{c}, Timeout: requestTimeout}
	// discordgo's own retries ignore the context and repeat posts, and its log quotes tokens.
	s.ShouldRetryOnRateLimit = false
	s.ShouldReconnectOnError = false
	s.MaxRestRetries = 0
	s.LogLevel = discordgo.LogError - 1
	s.StateEnabled = false
	s.Identify.Intents = discordgo.IntentsGuilds
	return s
}

// redirect sends the requests that discordgo addresses itself to the client's API.
type redirect struct{ client *Client }

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	if path, ok := strings.CutPrefix(request.URL.String(), discordgo.EndpointAPI); ok {
		target, err := url.Parse(r.client.api + "/" + path)
		if err != nil {
			return nil, err
		}
		request = request.Clone(request.Context())
		request.URL, request.Host = target, ""
	}
	return r.client.transport.RoundTrip(request)
}

// call makes one request. Its error is an *Error.
func (c *Client) call(ctx context.Context, method, path string, payload any, files []*discordgo.File) ([]byte, error) {
	var body []byte
	var err error
	contentType := "application/json"
	if len(files) > 0 {
		contentType, body, err = discordgo.MultipartBodyWithJSON(payload, files)
	} else if payload != nil {
		body, err = json.Marshal(payload)
	}
	if err != nil {
		return nil, describe(err)
	}
	// The session's limiter would put all users' edits behind one lock, and never frees a bucket.
	bucket := discordgo.NewRatelimiter().LockBucket(path)
	answer, err := c.rest.RequestWithLockedBucket(method, c.api+path, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	if err != nil {
		return nil, describe(err)
	}
	return answer, nil
}

// retry repeats a request that is safe to repeat, a few times, while its failure may pass.
func retry(ctx context.Context, request func(try int) error) error {
	const tries, longestWait = 4, 10 * time.Second
	for try := 0; ; try++ {
		err := request(try)
		var failure *Error
		if !errors.As(err, &failure) || !failure.Passing() || failure.RetryAfter > longestWait || try == tries-1 {
			return err
		}
		if !work.Sleep(ctx, max(failure.RetryAfter, 100*time.Millisecond<<try)) {
			return err
		}
	}
}

// Download returns the first limit bytes of an upload. The request carries no token.
func (c *Client) Download(ctx context.Context, upload Upload, limit int64) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, upload.URL, nil)
	if err != nil {
		return nil, describe(err)
	}
	response, err := c.rest.Client.Do(request)
	if err != nil {
		return nil, describe(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("downloading an upload: HTTP %d", response.StatusCode)
	}
	return io.ReadAll(io.LimitReader(response.Body, limit))
}
