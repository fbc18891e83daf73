package pad

import "testing"

func TestStandardWordingsAreFollowed(t *testing.T) {
	for _, text := range []string{
		"Standard sudoku rules apply: each row, column and 3x3 box must contain the digits 1 to 9 exactly once each.",
		"Fill the grid with the digits 1-9 so that no digit repeats in any row, column or box.",
		"Digits in cages cannot repeat and must sum to the small clue in the top left corner of the cage (if given).",
		"Digits in a killer cage must sum to the value in its top-left corner, and may not repeat within the cage.",
		"Digits along a thermometer must strictly increase, starting from the bulb end.",
		"Digits along an arrow must sum to the digit in that arrow's circle. Digits may repeat along an arrow if allowed by other rules.",
		"The circled digit constitutes the sum of the digits along the arrow.",
		"Adjacent digits along a green line must differ by at least 5.",
		"Adjacent digits on a green German Whispers line must have a difference of 5 or more.",
		"Digits on a purple line form a set of non-repeating consecutive digits in any order.",
		"Purple lines feature a run of consecutive digits, in any order.",
		"Box borders divide each blue line into segments with the same sum.",
		"Digits along a blue region sum line have an equal sum N within each box it passes through.",
		"If a blue line passes through the same box more than once, each individual segment has the same sum.",
		"Digits on a grey line read the same forwards and backwards.",
		"Grey lines are palindromes, i.e. they read the same in both directions.",
		"Digits along a between line must lie strictly between the digits in the circles at its ends.",
		"Digits on a line must be numerically between the digits in the circles at either end.",
		"Cells separated by a white dot contain consecutive digits. Cells separated by a black dot contain digits in a 1:2 ratio. Not all dots are given.",
		"Digits separated by a black dot are in a 2:1 ratio (one is double the other).",
		"Cells joined by an X sum to 10. Cells joined by a V sum to 5. Not all possible Xs and Vs are necessarily given.",
		"Cells separated by a knight's move (in chess) cannot contain the same digit.",
		"Cells that are a chess king's move apart cannot contain the same digit.",
		"Orthogonally adjacent cells cannot contain consecutive digits.",
		"Cells sharing an edge may not contain consecutive digits.",
		"Clues outside the grid give the sum of the digits along the indicated diagonal, which may include repeats.",
		"Clues outside the grid give the sum of the digits along the indicated diagonal. Digits can repeat along these diagonals if allowed by other rules.",
		"Clues outside the grid show the sum of the digits sandwiched between the 1 and the 9 in that row or column.",
		"Digits in a white circle must appear at least once in the four surrounding cells.",
		"Digits in a quadruple circle must appear in the surrounding 2x2 area.",
		"A digit in a grey circle must be odd. A digit in a grey square must be even.",
		"Grey cells with arrows facing outward must contain numbers greater than all orthogonally adjacent cells.",
		"A digit in a square with arrows pointing outward needs to be larger than all the digits around it, a digit in a square with the arrows pointing inward needs to be smaller than all the digits around it.",
		"The sum of the digits along a blue line in a box is equal for each box that that line visits. In other words, r6c1+r6c2 = r7c4.",
		"Sudoku - every row, column, and 3x3 box must contain all the digits from 1-9. Some digits are already given.",
		"Anti-King - equal digits may not touch diagonally.",
		"Digits along diagonals indicated by arrows outside the grid must sum to the given number at that arrow. Digits may repeat along a diagonal.",
		"Disjoint sets constraint. Anti-knight constraint. Black dots are 1:2 ratio. Not all dots given. Standard Thermo rules. Normal cage rules. Normal Little Killer Sums rule.",
		"Grey lines are palindromes (sequences of digits which are read the same backward as forward.)\nThe two blue regions are clones.",
		"Digits cannot repeat along the marked diagonals.",
		"Digits in the same position within their 3x3 boxes cannot be the same.",
	} {
		if readStatement(text, 9, 1).changed {
			t.Errorf("not followed: %s", text)
		}
	}
}

func TestWordingsThatAreNearlyStandardAreNot(t *testing.T) {
	for _, text := range []string{
		"Digits along a line must appear exactly twice along the line.",
		"Grey cells with arrows facing outward must contain numbers smaller than all orthogonally adjacent cells.",
		"A digit with arrows pointing inward is larger than all the digits around it.",
		"Digits greater than their neighbours have arrows pointing inward.",
		"Digits may appear in a cage more than once.",
		"Digits in cages have different sums.",
		"Each cage has the same sum.",
		"Digits along a blue region sum line have a different sum within each box it passes through.",
		"Digits along a blue line have an equal sum 10 within each box it passes through.",
		"Digits on a purple line form a set of consecutive digits, which may include repeats.",
		"Digits in cages sum to the clue, and may include repeats.",
		"Digits in a white circle must appear at least twice in the four surrounding cells.",
		"Digits in a white circle may not appear in the four surrounding cells.",
		"Digits on a line must be numerically outside the digits in the circles at either end.",
		"Cells separated by a knight's move must contain the same digit.",
		"Purple lines feature a run of odd digits, in any order.",
	} {
		if !readStatement(text, 9, 2).changed {
			t.Errorf("followed: %s", text)
		}
	}
}
