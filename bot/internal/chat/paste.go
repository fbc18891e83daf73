package chat

import (
	"context"
	"errors"
	"io"

	"github.com/bwmarrin/discordgo"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/play"
	"github.com/sudokubot/sudokubot/bot/internal/view"
)

// fileOption goes beside a command's puzzle option, and readOptions reads the two.
func fileOption(w view.Writer) *option {
	return &option{Type: discordgo.ApplicationCommandOptionAttachment, Name: "file", Description: w.Say("chat.option.file")}
}

// readOptions returns the position in the puzzle or the file option, and whether either was given.
func (r *Request) readOptions(ctx context.Context) (read play.Reading, given bool, err error) {
	text, hasText := r.Text("puzzle")
	upload, hasUpload := r.UploadOption("file")
	switch {
	case hasText && hasUpload:
		err = view.Slip("chat.slip.puzzle-and-file")
	case hasUpload:
		read, err = r.readUpload(ctx, upload)
	case hasText:
		read, err = r.Texts.Read(ctx, r.caller, text)
	}
	return read, hasText || hasUpload, err
}

func (r *Request) readUpload(ctx context.Context, upload discord.Upload) (play.Reading, error) {
	read, err := r.Files.Read(ctx, r.caller, play.File{Size: upload.Size, Open: func(ctx context.Context) (io.ReadCloser, error) {
		return r.router.Client.Download(ctx, upload)
	}})
	if failed, ok := errors.AsType[*play.Unfetched](err); ok {
		r.router.Log.Warn("could not read an upload", "error", failed.Cause)
	}
	return r.Texts.Follow(ctx, r.caller, read, err)
}
