package play

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/sudokubot/sudokubot/engine"
	"github.com/sudokubot/sudokubot/engine/game"
	"github.com/sudokubot/sudokubot/engine/solver"
	"github.com/sudokubot/sudokubot/engine/variant"
	variantsearch "github.com/sudokubot/sudokubot/engine/variant/search"
	"github.com/sudokubot/sudokubot/store"
)

// door takes in every paste, so that no command is a way round the clock or the penalties.
type door struct {
	db           *store.Store
	solutions    *solutions
	fingerprints *lru.Cache[engine.Grid, engine.Grid]
}

// purpose is what a grid was pasted for.
type purpose uint8

const (
	toRate purpose = iota
	toHint
	toPlay
	toSubmit
	// toSet is for posting it as a race or a daily.
	toSet
)

// nature is what a pasted grid is work on.
type nature uint8

const (
	// newPuzzle is nobody's business but the player's, so help is free.
	newPuzzle nature = iota
	// ownGame is one of the player's open games or drafts.
	ownGame
	// contest is a daily or a race, or a copy of one. The player's one attempt pays for help and takes the answer.
	contest
	// duelCopy is the player's own board in a duel that runs. It pays for help and takes the answer.
	duelCopy
)

func (n nature) paysForHelp() bool { return n == contest || n == duelCopy }

// paste is a grid that has been let in.
type paste struct {
	nature nature
	// puzzle is the one to act on, and entries are what the grid adds to its givens, right or wrong.
	puzzle  engine.Puzzle
	entries engine.Grid
	about   game.About
	marks   *engine.PencilMarks
	// notes holds the lone digits that were taken for marks, and lone the entries that may be marks too.
	notes, lone engine.Cells
	// post is set for a contest. It has no ID unless it is in the caller's present server.
	post game.Post
	// game is the player's own game, or their attempt at the contest, which may have no ID yet.
	game game.Game
}

// admit decides what a grid is, and whether it may serve a purpose:
//
//	                      rate           hint          play             submit
//	a contest, undecided  its givens     charged       the attempt      the attempt
//	a contest, decided    its givens     free          a new game       changes nothing
//	my copy in a duel     refused        charged       resumes it       finishes it
//	an open game of mine  if it is sound on that game  resumes it       finishes it
//	anything else         as pasted      free          a new game       an older post, or refused
//
// A daily that is hidden until Play is not rated, and takes no hint or answer before that.
// A grid to be set is a contest, decided or not, or else a new puzzle as pasted.
// A contest must be recognised before any verdict on the grid, since "no solution" would tell for free that an entry is wrong.
func (d *door) admit(ctx context.Context, c Caller, read Reading, to purpose) (paste, error) {
	if err := refuseGuest(read.Rules, to); err != nil {
		return paste{}, err
	}
	p, err := d.identify(ctx, c, read, to)
	if bad, ok := errors.AsType[*BadGrid](err); ok && bad.Flaw == NoPuzzle && read.Rules.Classic() {
		if notes, ambiguity := read.Ambiguity(read.Lone.AndNot(read.Entries), bad.Diagnosis); ambiguity != nil {
			bad.Cells, bad.Diagnosis = notes, ambiguity
		}
	}
	if p.sift(read); p.puzzle.Rules == read.Rules {
		p.about = read.About
	}
	return p, err
}

func (d *door) identify(ctx context.Context, c Caller, read Reading, to purpose) (paste, error) {
	grid := read.Grid
	alone, flaw := d.puzzleOf(ctx, c, read, to)
	sample := game.NewSample(read.Rules, grid, alone)
	if to == toSubmit {
		sample = game.NewAnswer(read.Rules, grid)
	}
	known, found, err := d.contestOf(ctx, c, sample, grid, alone, to)
	if err != nil {
		return paste{}, err
	}
	switch {
	case to == toSet && found:
		return known, nil
	case to == toSet:
		return paste{puzzle: alone}, flaw
	case found && known.post.Hidden() && (to == toRate || to != toPlay && !known.game.Opened() && !known.game.Ended()):
		return paste{}, ErrHidden
	case found && !known.game.Ended():
		return known, known.checkUndecided(grid, to)
	case known.nature == duelCopy && to == toSubmit:
		return known, nil
	case known.nature == duelCopy:
		return paste{}, errInDuel // their own game is over, but the rival's is not
	case found && to == toRate:
		return known, nil // the channel must not see a finisher's digits
	}
	if own, isOwn, err := d.ownGameOf(ctx, c, sample, grid, to == toSubmit); err != nil {
		return paste{}, err
	} else if isOwn && (to == toSubmit || flaw != nil && read.Rules.Classic() || read.Rules == own.puzzle.Rules) &&
		(!game.Unchecked(own.puzzle) || read.Solution == engine.Grid{}) &&
		(!read.Mended || own.puzzle.Givens == read.Givens()) {
		known, found = own, true
	}

	switch miscopy := miscopied(known.puzzle, grid); {
	case to == toSubmit && found:
		return known, nil
	case to == toSubmit:
		return d.olderPost(ctx, c, sample, read)
	case known.nature == newPuzzle, alone.Solution != engine.Grid{} && (to == toRate || known.nature == contest):
		return workOn(alone, grid), flaw
	case flaw == nil && miscopy != nil:
		return workOn(alone, grid), nil
	case known.nature == contest:
		return paste{puzzle: known.puzzle, entries: known.entries}, miscopy
	default:
		return known, miscopy
	}
}

// checkUndecided refuses what would be free help, and help that would be paid for a slip in copying.
func (p *paste) checkUndecided(grid engine.Grid, to purpose) error {
	if to == toSubmit {
		return nil
	}
	if classic := p.puzzle.Rules.Classic(); classic && !game.Fits(p.puzzle.Givens, grid) || !classic && to == toRate { // a disguise, which is rated as it was posted
		return nil
	}
	if err := miscopied(p.puzzle, grid); err != nil {
		return err
	}
	if to == toHint && grid.Filled() == p.puzzle.Rules.Cells() {
		return ErrFullGrid
	}
	return nil
}

func miscopied(p engine.Puzzle, grid engine.Grid) error {
	if changed := game.ChangedGivens(p.Givens, grid); !changed.Empty() {
		return &BadGrid{Flaw: Miscopied, Rules: p.Rules, Grid: grid, Cells: changed}
	}
	return nil
}

// puzzleOf solves a reading's givens. An answer is only ever set beside known puzzles, so it costs no search.
func (d *door) puzzleOf(ctx context.Context, c Caller, read Reading, to purpose) (engine.Puzzle, error) {
	rules, grid := read.Rules, read.Givens()
	if rules.Classic() {
		return puzzleOf(grid)
	} else if to == toSubmit {
		return engine.Puzzle{}, nil
	} else if rules.IsGuest() {
		return guestOf(read)
	}
	puzzle, err := d.solutions.solve(ctx, c, engine.Puzzle{Rules: rules, Givens: grid})
	if diagnosis, ok := errors.AsType[*engine.Refusal](err); ok && diagnosis.Cause != variantsearch.CauseTimeLimit {
		return puzzle, &BadGrid{Flaw: NoPuzzle, Rules: rules, Grid: grid, Cells: variant.Clashing(rules, grid), Diagnosis: diagnosis}
	}
	if err == nil && grid == puzzle.Solution {
		err = &BadGrid{Flaw: AlreadySolved, Rules: rules, Grid: grid}
	}
	return puzzle, err
}

// puzzleOf solves a classic grid as it stands. A full, right one is returned, and refused too.
func puzzleOf(grid engine.Grid) (engine.Puzzle, error) {
	puzzle, err := solver.Solve(grid)
	if diagnosis, ok := errors.AsType[*engine.Refusal](err); ok {
		return puzzle, &BadGrid{Flaw: NoPuzzle, Grid: grid, Cells: solver.Diagnose(grid), Diagnosis: diagnosis}
	}
	if err == nil && puzzle.Givens == puzzle.Solution {
		return puzzle, &BadGrid{Flaw: AlreadySolved, Grid: grid}
	}
	return puzzle, err
}

func workOn(p engine.Puzzle, grid engine.Grid) paste {
	work := paste{puzzle: p}
	for c := range grid.Filled().AndNot(p.Givens.Filled()).All() {
		work.entries[c] = grid[c]
	}
	return work
}

// contestOf finds the contest that a grid is work on. alone is the grid as a puzzle, or zero if it is none.
func (d *door) contestOf(ctx context.Context, c Caller, sample *game.Sample, grid engine.Grid, alone engine.Puzzle, to purpose) (p paste, found bool, err error) {
	if p, found, err = d.duelOf(ctx, c, sample, grid, alone, to); found || err != nil {
		return p, found, err
	}
	contests, err := d.db.Contests(ctx, c.User, c.Guild, c.home(), c.At)
	if err != nil {
		return p, false, err
	}
	match, form, found := game.Recognise(contests, sample)
	if found && to == toSubmit && !form.Rules.Classic() && form != cmp.Or(match.Copy, match.Post.Puzzle.Puzzle) {
		return paste{}, false, nil // a variant is answered only as it stands on the player's own board
	} else if found {
		p = workOn(form, grid)
	} else if to != toSubmit && alone != (engine.Puzzle{}) {
		match, found, err = d.unmask(ctx, c, contests, alone)
		if p = workOn(alone, grid); to == toRate {
			p.puzzle = match.Post.Puzzle.Puzzle
		}
	}
	if !found || err != nil {
		return paste{}, false, err
	}
	if p.nature, p.post = contest, match.Post; p.post.ID == 0 {
		if here, err := d.postHere(ctx, c, p.post); err != nil {
			return p, false, err
		} else if here.ID != 0 {
			p.post = here
		}
	}
	if p.game, err = d.db.Attempt(ctx, c.User, p.post); err != nil {
		return p, false, err
	}
	if p.post.ID == 0 && p.post.Credit.Member && !p.game.Opened() && to != toSet {
		outside, err := d.isOutsider(ctx, c, p.post, sample, grid)
		if outside && (to == toHint || to == toPlay || to == toRate && grid != p.puzzle.Givens) {
			err = d.db.NoteFreeHelp(ctx, c.User, p.post.Puzzle)
		}
		if outside || err != nil {
			return paste{}, false, err
		}
	}
	// An answer counts only where its puzzle was posted, or for a board that /play would resume.
	return p, to != toSubmit || p.post.ID != 0 || p.game.Opened(), nil
}

// isOutsider reports whether another server's contest on a member's puzzle is nothing to the caller. That puzzle may be a
// newspaper's, which one post must not take from everyone else. An outsider who later enters the contest earns no place.
func (d *door) isOutsider(ctx context.Context, c Caller, post game.Post, sample *game.Sample, grid engine.Grid) (bool, error) {
	if _, has, err := d.ownGameOf(ctx, c, sample, grid, true); has || err != nil {
		return has, err
	}
	plays, err := d.db.PlaysWherePosted(ctx, c.User, post.Puzzle)
	return !plays && err == nil, err
}

// postHere returns the post of the same puzzle where the caller is, which has no ID if there is none.
func (d *door) postHere(ctx context.Context, c Caller, post game.Post) (here game.Post, err error) {
	if post.IsDaily() {
		here, err = d.db.DailyWith(ctx, c.Guild, post.Day, post.Puzzle)
	} else {
		here, err = d.db.PostOf(ctx, c.Guild, c.home(), post.Puzzle)
	}
	if err != nil || here.Puzzle.Puzzle != post.Puzzle.Puzzle {
		return game.Post{}, ifAbsent(err, nil)
	}
	return here, nil
}

// unmask knows a contest by its solution, in any disguise and with any givens.
func (d *door) unmask(ctx context.Context, c Caller, contests []game.Contest, alone engine.Puzzle) (game.Contest, bool, error) {
	own := sync.OnceValue(func() engine.Grid { return game.Fingerprint(alone) })
	if match, err := d.db.MembersContest(ctx, c.Guild, own(), c.At); !errors.Is(err, store.ErrNotFound) {
		return match, err == nil, err
	}
	contests = slices.DeleteFunc(contests, func(c game.Contest) bool { return c.Post.Credit.Member })
	match, found := game.Unmask(contests, alone, func(p engine.Puzzle) engine.Grid {
		if p == alone {
			return own() // which must not crowd the dailies' out of the cache
		}
		fingerprint, ok := d.fingerprints.Get(p.Solution)
		if !ok {
			fingerprint = game.Fingerprint(p)
			d.fingerprints.Add(p.Solution, fingerprint)
		}
		return fingerprint
	})
	if found {
		return match, true, nil
	}
	match, err := d.db.RaceWith(ctx, c.Guild, own(), c.At)
	return match, err == nil, ifAbsent(err, nil)
}

// ownGameOf finds the open game that a grid fits best. A draft counts once it is a whole puzzle.
// Shared boards count only if asked for, or a paste would write on a board that is others' too.
func (d *door) ownGameOf(ctx context.Context, c Caller, sample *game.Sample, grid engine.Grid, shared bool) (best paste, found bool, err error) {
	games, _, err := d.db.OpenGames(ctx, c.User)
	fewest := game.Unlike
	for _, g := range games {
		puzzle := g.Board.Puzzle
		if g.Kind == game.Draft && isListed(&g) && game.Fits(g.Board.Grid(), grid) {
			puzzle, _ = puzzleOf(g.Board.Grid())
		}
		form, changed := sample.Match(puzzle)
		better := changed < fewest || changed == fewest && best.game.Kind == game.Draft
		if g.Kind != game.Posted && changed != game.Unlike && form == puzzle && better && (shared || g.Party == nil) {
			best, found, fewest = workOn(puzzle, grid), true, changed
			best.nature, best.game = ownGame, g
		}
	}
	return best, found, err
}

// olderPost finds what an answer is for among the player's finished copies, and all that was ever posted here.
func (d *door) olderPost(ctx context.Context, c Caller, sample *game.Sample, read Reading) (p paste, err error) {
	answer := read.Grid
	copies, err := d.db.Copies(ctx, c.User)
	if err != nil {
		return p, err
	}
	if match, form, ok := game.Recognise(copies, sample); ok && form == match.Copy {
		p.post = match.Post
	} else if p.post, err = d.db.FindPost(ctx, c.Guild, c.home(), answer); err != nil {
		return p, ifAbsent(err, &BadGrid{Flaw: Unknown, Rules: read.Rules, Grid: answer, Cells: variant.Clashing(read.Rules, answer)})
	}
	p.nature = contest
	p.game, err = d.db.Attempt(ctx, c.User, p.post)
	return p, err
}
