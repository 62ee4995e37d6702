#pragma once

#include "nq-candidates.h"

/**
 * NqRecognise:
 * @at: a position, with the tokens around it
 * @found: is empty, and gets what the text would be if this form stood there, or its fault
 *
 * A recogniser keeps nothing from one call to the next, and does not know what others found.
 * Each has a row in the table in nq-scan.c.
 */
typedef void NqRecognise (NqTokens *at, NqCandidates *found);

NqRecognise nq_recognise_json;
NqRecognise nq_recognise_essence;
NqRecognise nq_recognise_fen;
NqRecognise nq_recognise_grid;
NqRecognise nq_recognise_nested_grid;
NqRecognise nq_recognise_tall_grid;
NqRecognise nq_recognise_drawing;
NqRecognise nq_recognise_prompt_remark;
NqRecognise nq_recognise_table_of_totals;
NqRecognise nq_recognise_table_of_squares;
NqRecognise nq_recognise_list;
NqRecognise nq_recognise_bracketed_list;
NqRecognise nq_recognise_column;
NqRecognise nq_recognise_number;
NqRecognise nq_recognise_pair;
NqRecognise nq_recognise_variable;
NqRecognise nq_recognise_named_square;
NqRecognise nq_recognise_two_numbers;
NqRecognise nq_recognise_algebraic;
NqRecognise nq_recognise_size;
NqRecognise nq_recognise_total;
NqRecognise nq_recognise_denial;
