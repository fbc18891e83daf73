//go:build unix

package main

import (
	"bufio"
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/bot/discordtest"
	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/solver"
)

// served is the real program serving one server, whose manager is also its player.
type served struct {
	t       *testing.T
	discord *discordtest.Server
	player  discordtest.Player
	program *exec.Cmd

	logging sync.WaitGroup
	mu      sync.Mutex
	lines   []string
}

func serve(t *testing.T, settings string) *served {
	s := &served{t: t, discord: standInForServe(t)}
	guild := s.discord.AddGuild("Puzzlers")
	s.player = guild.Join(s.discord.AddUser("Ann"), discordtest.ManageServer).In(guild.AddChannel("sudoku"))
	writeFile(t, "config.toml", settings)
	s.start()
	return s
}

func (s *served) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatalf("%v; the log:\n%s", err, s.log())
	}
}

func (s *served) start() {
	s.t.Helper()
	starts := strings.Count(s.log(), "the bot is running")
	program := exec.CommandContext(s.t.Context(), "sudokubot", "serve")
	stderr, err := program.StderrPipe()
	s.check(errors.Join(err, program.Start()))
	s.program = program
	s.logging.Go(func() {
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			s.mu.Lock()
			s.lines = append(s.lines, lines.Text()+"\n")
			s.mu.Unlock()
		}
	})
	s.t.Cleanup(func() { _ = program.Wait() })
	s.awaitLog("the bot is running", starts+1)
}

// stop returns how the program ended. It is killed if it outlasts the 10 seconds that it is promised.
func (s *served) stop(signal os.Signal) error {
	s.check(s.program.Process.Signal(signal))
	defer time.AfterFunc(10*time.Second, func() { _ = s.program.Process.Kill() }).Stop()
	s.logging.Wait()
	return s.program.Wait()
}

func (s *served) log() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Join(s.lines, "")
}

func (s *served) awaitLog(text string, times int) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); strings.Count(s.log(), text) < times; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("the log never had %q %d times:\n%s", text, times, s.log())
		}
	}
}

func (s *served) run(command string, args discordtest.Args, want string) discordtest.Reply {
	s.t.Helper()
	reply, err := s.player.Run(s.t.Context(), command, args)
	if s.check(err); !strings.Contains(reply.Text(), want) {
		s.t.Fatalf("/%s gave no %q in:\n%s", command, want, reply.Text())
	}
	return reply
}

// enter types moves or a grid into a board.
func (s *served) enter(board discordtest.Message, text, want string) {
	s.t.Helper()
	form, err := s.player.Press(s.t.Context(), board, "Type")
	s.check(err)
	reply, err := s.player.Submit(s.t.Context(), form.Modal, text)
	if s.check(err); !strings.Contains(reply.Text(), want) {
		s.t.Fatalf("%s gave no %q in:\n%s", text, want, reply.Text())
	}
}

// openGame starts hardPuzzle, and returns its board and the grids after each of two right moves, and at the end.
func (s *served) openGame() (board discordtest.Message, first, second, solution string) {
	s.t.Helper()
	givens, err := engine.ParseGrid(hardPuzzle)
	s.check(err)
	puzzle, err := solver.Solve(givens)
	s.check(err)
	solution = puzzle.Solution.String()
	board = s.run("play", discordtest.Args{"puzzle": hardPuzzle}, hardPuzzle).Message
	return board, solution[:2] + hardPuzzle[2:], solution[:5] + hardPuzzle[5:], solution
}

func TestASecondServeIsRefusedUntilTheFirstDies(t *testing.T) {
	s := serve(t, "")
	board, first, _, _ := s.openGame()
	s.check(os.Symlink("sudokubot.db", "link.db"))
	t.Setenv("SUDOKUBOT_DB", "link.db")
	if got := sudokubot(t, "", "serve"); got.status != exitFailure || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, "already using") {
		t.Errorf("got %+v", got)
	}
	s.enter(board, first, first)
	_ = s.stop(syscall.SIGKILL) // its status can only say that it was killed
	s.start()
	s.run("play", nil, first)
}

func TestABackupOfARunningBotIsRestoredAndPlayedOn(t *testing.T) {
	s := serve(t, "")
	board, first, second, solution := s.openGame()
	s.enter(board, first, first)
	token := os.Getenv("DISCORD_TOKEN")
	t.Setenv("DISCORD_TOKEN", "")
	answer(t, "", "backup", "copy.db")
	if got := sudokubot(t, "", "backup", "copy.db"); got.status != exitFailure || !strings.Contains(got.stderr, "already exists") {
		t.Errorf("a second backup to the same name gave %+v", got)
	}
	t.Setenv("DISCORD_TOKEN", token)
	s.enter(board, second, second)

	_ = s.stop(syscall.SIGKILL) // leaves a log, which a restore must remove
	s.check(errors.Join(os.Remove("sudokubot.db-wal"), os.Remove("sudokubot.db-shm"), os.Rename("copy.db", "sudokubot.db")))
	s.start()
	s.run("play", nil, first)
	s.enter(board, solution, "Solved!")
}

func TestScheduledBackupsKeepTheirNumberAndServe(t *testing.T) {
	s := serve(t, "backup_folder = 'copies/bot'\nbackup_every = '1s'\nbackup_keep = 2")
	s.openGame()
	s.awaitLog("made a backup", strings.Count(s.log(), "made a backup")+3)
	s.check(s.stop(syscall.SIGTERM))
	copies, _ := filepath.Glob("copies/bot/*")
	if len(copies) != 2 {
		t.Fatalf("kept %v", copies)
	}
	s.check(os.Rename(copies[1], "sudokubot.db"))
	s.start()
	s.run("play", nil, hardPuzzle)
}

func TestSIGTERMDuringALongRatingGivesItsLowerBound(t *testing.T) {
	// This is from the Sudoku community's list of the hardest puzzles. None of our own takes long enough.
	const slowToRate = "98.7.....7.....6....6.5.....4...5.3...79..5......2...1..85..9......1...4.....3.2."
	s := serve(t, "")
	s.run("rate", discordtest.Args{"puzzle": slowToRate}, "Rating…")
	s.check(s.stop(syscall.SIGTERM))
	if reply := s.player.Messages()[0].Text(); !strings.Contains(reply, "at least SE") || strings.Contains(reply, "Rating…") {
		t.Errorf("the reply is:\n%s", reply)
	}
}

func TestLogsAreJSONAndHoldNoTokenWhenRequestsFail(t *testing.T) {
	s := serve(t, "log_format = 'json'\nlog_level = 'debug'")
	faults := []discordtest.Fault{{HangUp: true}, {Status: 502, NotJSON: true}, {Status: 429, RetryAfter: time.Millisecond}, {Status: 404}}
	callback := regexp.MustCompile(`^/interactions/\d+/([^/]+)/`)
	tokens := map[string]discordtest.Fault{}
	var asked sync.WaitGroup
	var mu sync.Mutex
	s.discord.SetFaults(func(a discordtest.Arrival) discordtest.Fault {
		path := callback.FindStringSubmatch(a.Path)
		if path == nil {
			return discordtest.Fault{}
		}
		mu.Lock()
		defer mu.Unlock()
		if _, known := tokens[path[1]]; !known {
			tokens[path[1]] = faults[len(tokens)]
		}
		return tokens[path[1]]
	})
	for range faults {
		asked.Go(func() { _, _ = s.player.Run(t.Context(), "help", nil) })
	}
	s.awaitLog("could not answer an interaction", len(faults))
	asked.Wait()
	s.check(s.stop(syscall.SIGTERM))

	objects(t, s.log())
	mu.Lock()
	defer mu.Unlock()
	for _, token := range append(slices.Collect(maps.Keys(tokens)), s.discord.Token()) {
		if strings.Contains(s.log(), token) {
			t.Errorf("the token %s is in the log:\n%s", token, s.log())
		}
	}
}
