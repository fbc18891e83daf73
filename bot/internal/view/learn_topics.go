package view

import "github.com/sudokubot/sudokubot/engine/logic"

const (
	pencilTopic = "pencil-marks"
	// sees opens the topics that use the word.
	sees = "Two cells *see* each other if they share a row, column or box. "
	// chainSigns opens the first topics on chains.
	chainSigns = "\n\nA solid arrow ends on a candidate that becomes true, and a dashed one on a candidate that becomes false."
)

// topics are in the order of learning. Buttons carry a topic's id, so an id never changes.
var topics = []Topic{
	{id: 1, slug: "scanning", name: "Scanning", about: "A routine that solves every easy puzzle:\n" +
		"1. Pick the digit that is on the grid most often.\n" +
		"2. In each box that lacks it, cross out the rows and columns that already have it. If one cell is left, write it in.\n" +
		"3. Do the same for the other digits, and go round again while you are placing any.\n" +
		"4. When that dries up, take the fullest rows and columns and ask where each missing digit can go.\n\n" +
		"Cells are named by row and column: r2c7 is row 2, column 7. Boxes are numbered 1 to 9 in reading order."},
	{id: 2, slug: pencilTopic, name: "Pencil marks", about: "When scanning finds nothing, note in each open cell the digits that its row, " +
		"column and box still allow. These are its *candidates*, and each has a fixed spot, as on a telephone's keys.\n\n" +
		"Mark a cell fully or not at all. When you place a digit, rub it out of that row, column and box. " +
		"Harder techniques only remove candidates, until a cell has one left or a digit has one place.\n\n" +
		"On a board, **Pencil** switches to marks and can fill them all in for you."},
	topic(3, logic.HiddenSingle, "Every row, column and box needs each digit once. If a digit has only one place left in one of them, "+
		"it goes there, whatever else might fit that cell.\n\nTake one digit at a time, and cross out the cells that its other copies rule out."),
	topic(4, logic.DirectPointing, "If a digit's places in a box all lie in one line, it blocks that line as if it were already placed. "+
		"That can leave it only one place in another box.\n\nWhile scanning, notice when a digit is down to two or three cells in a line."),
	topic(5, logic.DirectHiddenPair, "If two digits can only go in the same two cells of a row, column or box, those cells are taken. "+
		"That can leave a third digit only one place there.\n\nWatch for two digits that are shut out of the same cells."),
	topic(6, logic.NakedSingle, "If a cell's row, column and box hold eight different digits between them, the cell takes the ninth.\n\n"+
		"Try cells where a well-filled row crosses a well-filled column, and count from 1 to 9."),
	topic(7, logic.DirectHiddenTriplet, "If three digits can only go in the same three cells of a row, column or box, those cells are taken. "+
		"That can leave a fourth digit only one place there.\n\nWatch for three digits that all cross a box along the same lines."),
	topic(8, logic.Pointing, "If a digit's candidates in a box all lie in one row or column, the box supplies that line's copy of the digit. "+
		"Remove it from the rest of the line.\n\nGo through each box for digits with two or three places in a line."),
	topic(9, logic.Claiming, "If a digit's candidates in a row or column all lie in one box, the line supplies that box's copy of the digit. "+
		"Remove it from the rest of the box.\n\nIt is Pointing the other way round: start from the line."),
	topic(10, logic.NakedPair, "If two cells of a row, column or box have only the same two candidates, they use both up. "+
		"Remove those digits from the other cells there.\n\nLook for twins among the cells with two marks."),
	topic(11, logic.XWing, "If a digit has two places in each of two rows, and they line up in two columns, it takes opposite corners of that rectangle. "+
		"Either way both columns are served, so remove it from the rest of them.\n\nRows and columns can swap roles. Look at one digit at a time."),
	topic(12, logic.HiddenPair, "If two digits can only go in the same two cells of a row, column or box, they fill those cells. "+
		"Remove every other candidate from the two.\n\nFind the digits that have just two places, and compare the places."),
	topic(13, logic.NakedTriplet, "If three cells of a row, column or box have only three digits between them, they use all three up. "+
		"Remove those digits from the other cells there.\n\nNo cell needs all three: 12, 23 and 13 make a triplet."),
	topic(14, logic.Swordfish, "An X-Wing with three lines. If a digit's places in three rows all lie in three columns, those rows serve all three columns. "+
		"Remove it from the rest of them.\n\nA row may use only two of the columns, and rows and columns can swap roles."),
	topic(15, logic.HiddenTriplet, "If three digits can only go in the same three cells of a row, column or box, they fill those cells. "+
		"Remove every other candidate from the three.\n\nCompare the digits that have two or three places."),
	topic(16, logic.XYWing, sees+"Find a *pivot* with two candidates, X and Y, that sees one *wing* with X and Z and another with Y and Z. "+
		"Whichever the pivot is, one wing becomes Z. Remove Z from the cells that see both wings.\n\nAll three cells have exactly two marks."),
	topic(17, logic.XYZWing, sees+"Find a *pivot* with X, Y and Z that sees one *wing* with X and Z and another with Y and Z. "+
		"One of the three must be Z. Remove Z from the cells that see all three.\n\nOne wing shares the pivot's box, and the other its row or column."),
	topic(18, logic.UniqueRectangle, "Four cells in two rows, two columns and two boxes cannot end up with only two digits, unless one was given: "+
		"the digits could swap, and a proper puzzle has one solution. So some other candidate in those cells is true.\n\n"+
		"In the simplest type, three corners have only the pair, so the fourth loses both digits."),
	topic(19, logic.UniqueLoop, "A Unique Rectangle with six cells or more. If a loop of open cells has exactly two in every row, column and box that it touches, "+
		"it cannot end up with only two digits, for they could swap.\n\nLook for many cells with the same pair, and the one or two that have more."),
	topic(20, logic.NakedQuad, "If four cells of a row, column or box have only four digits between them, they use all four up. "+
		"Remove those digits from the other cells there.\n\nIt is worth a look only where eight or nine cells are open."),
	topic(21, logic.Jellyfish, "A Swordfish with four lines. If a digit's places in four rows all lie in four columns, remove it from the rest of those columns. "+
		"Rows and columns can swap roles.\n\nTry a digit that has hardly been placed yet."),
	topic(22, logic.HiddenQuad, "If four digits can only go in the same four cells of a row, column or box, they fill those cells. "+
		"Remove every other candidate from the four.\n\nIt is rare. Try a row, column or box that is still empty."),
	topic(23, logic.BUG, "BUG is short for *bivalue universal grave*: a grid in which every open cell has two candidates, and every candidate two places "+
		"in its row, column and box. Such a grid never has exactly one solution, so a candidate that keeps you out of it must be true.\n\n"+
		"If just one cell has three marks, it takes the one that appears three times in its row."),
	topic(24, logic.AlignedPair, sees+"Take two cells and list the ways to fill both. Cross out any way that would leave nothing for a cell that sees them both. "+
		"A candidate that is in no remaining way can go.\n\nStart from two cells that see several cells with two marks."),
	topic(25, logic.XCycle, "Follow one digit round a loop: if it is here, it is not there, so it must be in the only other place, and so on back to the start. "+
		"The loop can be filled in just two ways. Remove the digit from any cell that both ways rule out."+chainSigns),
	topic(26, logic.YCycle, sees+"Find a loop of cells with two candidates, in which each sees the next and shares a digit with it. "+
		"One of each two neighbours must take their shared digit, so remove it from the cells that see both."+chainSigns),
	topic(27, logic.TurbotFish, sees+"Find two rows, columns or boxes in which a digit has just two places. If one end of the first pair sees one end of the second, "+
		"those two cannot both be true, so one of the far ends is. Remove the digit from the cells that see both far ends."+chainSigns),
	topic(28, logic.XChain, "A longer Turbot Fish. Suppose that a digit is in a cell, and follow that digit alone: it leaves one cell, so it must take "+
		"the only other place in some row, column or box, and so on. If that comes back to deny the start, the start is false."+chainSigns),
	topic(29, logic.Cycle, "A loop that may change digit as it goes, through cells with two candidates and digits with two places. "+
		"Its candidates are true and false by turns, so it can be filled in just two ways. Remove whatever both ways rule out."+chainSigns),
	topic(30, logic.ForcingChain, "Suppose that a candidate is true, or false, and follow one consequence at a time, through cells with two candidates "+
		"and digits with two places. If the chain comes back to deny what you supposed, the opposite holds."+chainSigns),
	topic(31, logic.AlignedTriplet, sees+"Take three cells and list the ways to fill them. Cross out any way that would leave nothing for a cell that sees all three. "+
		"A candidate that is in no remaining way can go.\n\nLearn Aligned Pair Exclusion first."),
	topic(32, logic.Nishio, "Suppose that a digit is in a cell, and try to place the rest of that digit, ignoring all others. "+
		"Unlike in a plain chain, what you have crossed out stays crossed out. If it cannot be done, the digit does not go in that cell."+chainSigns),
	topic(33, logic.CellChains, "A cell must take one of its candidates. Follow a chain from each in turn. "+
		"Whatever they all lead to is true, although you still do not know the cell.\n\nStart from a cell with three marks."+chainSigns),
	topic(34, logic.RegionChains, "A digit must take one of its places in a row, column or box. Follow a chain from each place in turn. "+
		"Whatever they all lead to is true.\n\nStart from a digit with three places."+chainSigns),
	topic(35, logic.DynamicChains, "A chain with a memory. Under your assumption, every candidate that you cross out stays crossed out, so several links together "+
		"can leave a cell one digit, or a digit one place. Look for a contradiction, or for a result that every case shares."+chainSigns),
	topic(36, logic.DynamicPlus, "A dynamic chain that may also use Pointing, Claiming, pairs and X-Wings among the candidates that its assumption leaves.\n\n"+
		"These proofs are long. Work on a copy of the grid, and write each link down."+chainSigns),
	topic(37, logic.NestedChains, "A dynamic chain that gets stuck, and calls on a second chain to go on. That side proof makes an assumption of its own "+
		"within the first, and rules out one more candidate for it.\n\nOnly the hardest puzzles need this, and few people do it by hand."+chainSigns),
}

func topic(id int64, technique logic.Technique, about string) Topic {
	return Topic{id: id, slug: technique.Slug(), name: technique.String(), technique: technique, about: about}
}
