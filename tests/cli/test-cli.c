/* The output, messages and exit code of each command. Every case runs the real program from a
 * shell, in an empty folder, as `nq`. */

#include <gio/gio.h>

#include "tools.h"

#define PRELUDE                                                                                    \
  "folder=$(mktemp -d) && trap 'rm -r \"$folder\"' EXIT && cd \"$folder\" || exit 99\n"            \
  "nq () { \"$NQUEENS_CLI\" \"$@\"; }\n"

#define GRID ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
#define READ_LIST "Read as 4×4, a column for each row, counted from 1.\n"
#define COUNT_PAGES "{ cat >p.pdf; pdfinfo p.pdf; } | sed -n 's/^Pages: *//p'"
#define KEEPS_CHECKPOINT(command)                                                                  \
  "cp c d; nq " command " --checkpoint c; code=$?; cmp c d; exit $code"
#define FAILURE 2, ""
#define IN_TIME "timeout 20 \"$NQUEENS_CLI\""
#define ENDLESS_COMMANDS                                                                           \
  "'solve 64 --method backtrack' 'trace 64 --method backtrack' 'list 32 --start 99999999999999' 'puzzle 32 --count 600' complete convert"

typedef struct
{
  const char *name;
  const char *script;
  int exit_code;
  const char *out;
  const char *err; /* a glob; an error must also be one line */
} Case;

static const Case cases[] = {
  { "solve/prints-a-grid", "nq solve 4", 0, GRID, "" },
  { "solve/prints-stats", "nq solve 8 --format list --stats --method backtrack", 0,
    "1 5 8 6 3 7 2 4\n", "tries 876\nplacements 113\nbacktracks 105\n" },
  { "solve/fills-by-columns", "nq solve --by=columns --format=list 8", 0, "1 7 5 8 2 4 6 3\n", "" },
  { "solve/solves-size-one", "nq solve 1", 0, "Q\n", "" },
  { "solve/says-there-is-none", "nq solve 3", 1, "", "No solution exists on the 3×3 board.\n" },
  { "solve/every-method-finds-none",
    "for m in backtrack fewest min-conflicts formula; do nq solve 2 --method $m; echo $?; done", 0,
    "1\n1\n1\n1\n", "No solution exists*" },
  { "solve/repairs-by-default-above-30", "nq solve 31 --stats | nq check | head -n 1", 0,
    "solved\n", "*repairs *seed 1\n*" },
  { "solve/huge-solution-passes-check", "nq solve 300000 | nq check", 0,
    "solved\nsize 300000\nqueens 300000\nattacks 0\n", "Read as*" },
  { "solve/seed-decides-the-solution",
    "for s in 5 5 6; do nq solve 100 --seed $s; done | uniq | wc -l", 0, "2\n", "" },
  { "solve/formula-gives-its-solution", "nq solve 9 --method formula --format list", 0,
    "4 6 8 2 5 7 9 1 3\n", "" },
  { "solve/brute-force-counts-boards", "nq solve 4 --method brute-force --stats", 0, GRID,
    "*\nboards 115\n" },
  { "solve/brute-force-refuses-size-11", "nq solve 11 --method brute-force", FAILURE,
    "*up to 10.*" },
  { "solve/hill-climb-solves-size-32",
    "nq solve 32 --method hill-climb --sideways 100 --stats | nq check | head -n 1", 0, "solved\n",
    "*\nrestarts *" },
  { "solve/sideways-needs-hill-climb", "nq solve 8 --sideways 1", FAILURE,
    "*needs --method hill-climb*" },
  { "solve/refuses-too-many-sideways", "nq solve 8 --method hill-climb --sideways 1001", FAILURE,
    "*0 to 1000*" },
  { "solve/refuses-a-negative-seed", "nq solve 99 --seed -1", FAILURE, "*--seed takes*" },
  { "solve/huge-board-reports-a-full-disk", "nq solve 300000 >/dev/full", FAILURE,
    "*No space left*" },

  { "trace/stops-at-the-limit", "nq trace 4 --limit 3", 0,
    "1\tRow 1, column 1 is safe, so a queen is placed there.\n"
    "2\tRow 2, column 1 is attacked along the column by the queen in row 1.\n"
    "3\tRow 2, column 2 is attacked diagonally by the queen in row 1.\n",
    "" },
  { "trace/goes-on-to-all-solutions",
    "nq trace 8 --all --stats 2>&1 >t | grep -E '^(tries|placements|solutions) '", 0,
    "tries 15720\nplacements 2056\nsolutions 92\n", "" },
  { "trace/ends-at-the-solution", "nq trace 8 | tail -n 1", 0,
    "981\tRow 8, column 4 is safe, so a queen is placed there. The board is solved.\n", "" },
  { "trace/speaks-of-columns", "nq trace 2 --by columns >t; c=$?; sed -n '2p;4p' t; exit $c", 1,
    "2\tRow 1, column 2 is attacked along the row by the queen in column 1.\n"
    "4\tColumn 2 is a dead end, so the queen on row 1, column 1 is taken back.\n",
    "" },
  { "trace/explains-fewest-options", "nq trace 3 --method fewest --limit 2", 0,
    "1\tRow 1 has 3 safe squares, and no row has fewer. A queen is placed on row 1, column 1.\n"
    "2\tA queen on row 2, column 3 would leave row 3 no safe square. Row 2 has nothing left to try: a dead end.\n",
    "" },

  { "from/solve-keeps-the-queens", "echo - - - 4 2 - - - | nq solve --from - --format list --stats",
    0, "5 1 8 4 2 7 3 6\n", "*tries 190\nplacements 26\nbacktracks 20\n" },
  { "from/says-there-is-no-solution", "echo 1 - - - | nq solve --from -", 1, "",
    "*has no solution*" },
  { "from/says-that-queens-attack",
    "for c in solve trace tree; do echo 1 2 - - | nq $c --from -; echo $?; done", 0, "1\n1\n1\n",
    "*attack each other*" },
  { "from/solves-size-128",
    "echo '{\"n\":128,\"queens\":[[128,3]]}' | nq solve --from - --format list | tee s | nq check | head -n 1; awk '{ print $NF }' s",
    0, "solved\n3\n", "*" },
  { "from/refuses-size-129", "echo '{\"n\":129,\"queens\":[[1,3]]}' | nq solve --from -", FAILURE,
    "*128*" },
  { "from/refuses-the-formula", "echo 2 - - - | nq solve --from - --method formula", FAILURE,
    "*Formula*" },
  { "from/refuses-a-size-too", "nq solve 8 --from b", FAILURE, "*cannot go with*" },
  { "from/trace-starts-at-the-position", "echo - - 1 - | nq trace --from - | sed -n '$='", 0, "9\n",
    "Read as*" },

  { "tree/prints-each-level", "nq tree 4", 0, "0\t1\n1\t4\n2\t6\n3\t4\n4\t2\n", "" },
  { "tree/counts-from-a-position", "echo 1 - - - | nq tree --from -", 0, "0\t1\n1\t2\n2\t1\n3\t0\n",
    "Read as*" },
  { "tree/same-with-each-instruction-set",
    "for s in none avx2 avx512; do NQUEENS_SIMD=$s nq tree 12 | awk '{ n += $2 } END { print n }'; done",
    0, "856189\n856189\n856189\n", "" },
  { "tree/refuses-to-count-size-17", "nq tree 17", FAILURE, "*up to size 16*--estimate*" },
  { "tree/estimates-each-level", "nq tree 17 --estimate | sed -n '2p;$='", 0, "1\t17\n18\n",
    "These are estimates*" },
  { "tree/refuses-to-estimate-size-65", "nq tree 65 --estimate", FAILURE, "*from 1 to 64*" },
  { "tree/refuses-a-method-without-one", "nq tree 8 --method formula", FAILURE,
    "*has no search tree*" },
  { "tree/draws-one-page", "nq tree 8 --format pdf | " COUNT_PAGES, 0, "1\n", "" },

  { "size/refuses-zero", "nq solve 0", FAILURE, "*from 1 to 10000000, not “0”*" },
  { "size/refuses-a-negative", "nq solve -3", FAILURE, "*from 1 to 10000000, not “-3”*" },
  { "size/refuses-letters", "nq list abc", FAILURE, "*not “abc”*" },
  { "size/refuses-trailing-text", "nq count 8x", FAILURE, "*not “8x”*" },
  { "size/quotes-two-lines-as-one", "nq solve '8\n9'", FAILURE, "*not “8 9”*" },
  { "size/names-the-limit-of-solve", "nq solve 10000001", FAILURE, "*from 1 to 10000000*" },
  { "size/names-the-limit-of-the-method", "nq solve 65 --method fewest", FAILURE,
    "*Fewest Options First takes sizes up to 64*" },
  { "size/names-the-limit-of-trace", "nq trace 1001", FAILURE, "*from 1 to 1000,*" },
  { "size/names-the-limit-of-list", "nq list 33", FAILURE, "*from 1 to 32*" },
  { "size/names-the-limit-of-count", "nq count 29", FAILURE, "*from 1 to 28*" },
  { "size/is-needed", "nq solve", FAILURE, "*A size is needed*" },

  { "usage/needs-a-command", "nq", FAILURE, "*A command is needed*" },
  { "usage/refuses-an-unknown-command", "nq slove 8", FAILURE, "*“slove” is not a command*" },
  { "usage/refuses-a-foreign-option", "nq count 8 --stats", FAILURE,
    "*count does not take “--stats”*" },
  { "usage/refuses-an-extra-operand", "nq solve 8 9", FAILURE, "*does not take “9”*" },
  { "usage/lists-the-formats-for-a-bad-one", "nq solve 8 --format xml", FAILURE,
    "*grid, matrix, *, png or pdf, not “xml”*" },
  { "usage/refuses-start-zero", "nq list 8 --start 0", FAILURE, "*--start takes*" },
  { "usage/prints-the-version", "nq --version | grep -c '^nqueens-cli [0-9]'", 0, "1\n", "" },
  { "usage/every-command-has-help-and-an-example",
    "for c in solve trace tree check complete puzzle list locate count merge convert; do nq --help | grep -q \"^  $c \" && "
    "nq $c --help | grep -A1 Example: | grep -c \"nqueens-cli $c \"; done | uniq -c | xargs",
    0, "11 1\n", "" },

  { "locale/results-do-not-change",
    "all () { nq count 12; nq trace 4; seq -s ' ' 2000 | nq check; nq list 9 --limit 9 | nq check --all; nq solve 20 --stats 2>&1; nq solve 9 --format svg; }; "
    "all >c; export LC_ALL=de_DE.UTF-8; all >de; cmp c de",
    0, "", "Read as*Gelesen als 2.000×2.000*" },

  { "count/prints-the-total", "nq count 8", 0, "92\n", "" },
  { "count/zero-is-a-success", "nq count 2", 0, "0\n", "" },
  { "count/counts-distinct-solutions", "nq count 8 --distinct --threads 3", 0, "12\n", "" },
  { "count/same-with-each-instruction-set",
    "for s in none avx2 avx512; do NQUEENS_SIMD=$s nq count 11; done", 0, "2680\n2680\n2680\n",
    "" },
  { "count/refuses-an-unknown-instruction-set", "NQUEENS_SIMD=sse nq count 8", FAILURE,
    "*NQUEENS_SIMD takes*" },
  { "count/counts-completions-of-a-position", "echo - - - 4 2 - - - | nq count --from -", 0, "2\n",
    "Read as*" },
  { "count/refuses-from-with-distinct", "nq count --from b --distinct", FAILURE,
    "*cannot go with*" },
  { "count/refuses-pins-past-size-32", "nq solve 33 | nq count --from -", FAILURE,
    "*up to 32, not 33*" },
  { "count/refuses-zero-threads", "nq count 8 --threads 0", FAILURE, "*--threads takes*" },

  { "checkpoint/finished-one-stays-as-it-is",
    "nq count 12 --checkpoint c; cp c d; nq count 12 --checkpoint c; cmp c d", 0, "14200\n14200\n",
    "" },
  { "checkpoint/released-ones-resume",
    "cp \"$CASES\"/checkpoint-1-* .; nq count 16 --distinct --checkpoint *-even; nq count 15 --checkpoint *-odd; "
    "echo - - 5 - - - - - - - - - - - | nq count --from - --checkpoint *-pinned; grep -c '^sum [1-9]' \"$CASES\"/checkpoint-1-odd",
    0, "1846955\n2279184\n26827\n1\n", "Read as*" },
  /* The sum is what the release printed for that shard. */
  { "checkpoint/of-division-1-goes-on",
    "cp \"$CASES\"/checkpoint-1-large c; nq count 19 --shard 7/20 --checkpoint c | tee s | cut -d ' ' -f 9,10,17,18; nq merge s \"$CASES\"/shards-1-large",
    0, "division 1 sum 239860608\n4968057848\n", "" },
  { "checkpoint/of-division-2-goes-on",
    "nq count 12 --division 2 --checkpoint c; cp c d; nq count 12 --checkpoint c; cmp c d; grep division c",
    0, "14200\n14200\ndivision 2\n", "" },
  { "checkpoint/refuses-another-division",
    "nq count 11 --checkpoint c >o; " KEEPS_CHECKPOINT ("count 11 --division 2"), FAILURE,
    "*another job*" },
  { "checkpoint/refuses-another-size",
    "nq count 11 --checkpoint c >o; " KEEPS_CHECKPOINT ("count 12"), FAILURE,
    "*c: *another job: size 11*" },
  { "checkpoint/refuses-other-options",
    "nq count 11 --checkpoint c >o; " KEEPS_CHECKPOINT ("count 11 --distinct"), FAILURE,
    "*another job*" },
  { "checkpoint/refuses-another-shard",
    "nq count 11 --shard 1/2 --checkpoint c >o; " KEEPS_CHECKPOINT ("count 11 --shard 2/2"),
    FAILURE, "*another job*" },
  { "checkpoint/refuses-a-damaged-one",
    "nq count 11 --checkpoint c >o; sed -i s/2680/2681/ c; " KEEPS_CHECKPOINT ("count 11"), FAILURE,
    "*c: It is damaged*" },
  { "checkpoint/refuses-an-empty-one", ": >c; " KEEPS_CHECKPOINT ("count 11"), FAILURE,
    "*damaged*" },
  { "checkpoint/refuses-a-newer-format",
    "echo nqueens-checkpoint 2 >c; " KEEPS_CHECKPOINT ("count 11"), FAILURE, "*newer release*" },
  { "checkpoint/refuses-a-stream",
    "nq count 8 --checkpoint c >o; cp c d; nq count 8 --checkpoint /dev/stdout >>c; code=$?; cmp c d; exit $code",
    FAILURE, "*must be a file*" },
  { "checkpoint/follows-a-dangling-link", "ln -s c l; nq count 8 --checkpoint l; test -L l -a -s c",
    0, "92\n", "" },
  { "checkpoint/fails-before-counting-if-unwritable", "nq count 26 --checkpoint absent/c", FAILURE,
    "*absent/c: No such*" },

  { "shard/add-up-under-gnu-parallel",
    "HOME=$PWD parallel -q \"$NQUEENS_CLI\" count 14 --distinct --threads 1 --shard {}/5 ::: 1 2 3 4 5 2>e | nq merge",
    0, "45752\n", "" },
  { "shard/same-on-any-machine",
    "for s in none avx2 avx512; do NQUEENS_SIMD=$s nq count 13 --shard 2/3 --threads ${#s}; done | uniq | wc -l",
    0, "1\n", "" },
  { "shard/may-outnumber-the-units",
    "for i in $(seq 40); do nq count 4 --shard $i/40 >s$i; done; nq merge s*", 0, "2\n", "" },
  { "shard/adds-up-with-released-ones",
    "{ nq count 16 --shard 2/3; sed 's/$/\\r/' \"$CASES\"/shards-1; } | nq merge", 0, "14772512\n",
    "" },
  { "shard/finishes-a-count-of-division-1",
    "nq count 19 --shard 7/20 --division 1 | nq merge - \"$CASES\"/shards-1-large", 0,
    "4968057848\n", "" },
  { "shard/add-up-in-division-2",
    "for i in 1 2 3; do nq count 14 --distinct --division 2 --shard $i/3; done | nq merge", 0,
    "45752\n", "" },
  /* Stored counts depend on these. The sizes up to 22 have been counted in full with them. */
  { "shard/division-2-stays-the-same",
    "{ for n in 20 21 22 23 24; do nq count $n --shard 1/200000; done; "
    "echo '{\"n\":20,\"queens\":[[9,5]]}' | nq count --from - --shard 1/3000 2>e; } | cut -d ' ' -f 10,12,18",
    0,
    "2 2889 4524388\n2 5768 25131960\n2 22109 152589300\n2 43535 503924288\n2 168802 2860089320\n2 2979 1352870\n",
    "" },
  { "shard/refuses-a-division-that-the-count-lacks", "nq count 12 --symmetric --division 2",
    FAILURE, "*not with --symmetric*" },
  { "shard/refuses-an-unknown-division", "nq count 12 --division 3", FAILURE,
    "*--division takes 1 or 2*" },
  { "shard/refuses-a-number-past-the-last", "nq count 8 --shard 4/3", FAILURE,
    "*--shard takes I/K*" },
  { "merge/names-the-missing-shard", "nq merge \"$CASES\"/shards-1", FAILURE,
    "*1 shard of 3 is missing: 2*" },
  { "merge/advises-division-1", "nq merge \"$CASES\"/shards-1-large", FAILURE,
    "*missing: 7 (*--division 1*" },
  { "merge/refuses-mixed-divisions",
    "nq count 16 --shard 2/3 --division 2 | nq merge \"$CASES\"/shards-1 -", FAILURE,
    "*Line 1: Shards of division 1 and of division 2*--division 1*" },
  { "merge/refuses-a-repeated-shard", "nq merge \"$CASES\"/shards-1 \"$CASES\"/shards-1", FAILURE,
    "*Line 1: Shard 1 is repeated*" },
  { "merge/refuses-another-size", "nq count 15 --shard 2/3 | nq merge \"$CASES\"/shards-1 -",
    FAILURE, "*another job*" },
  { "merge/refuses-other-pins",
    "for i in 1 2; do echo $i - - - - | nq count --from - --shard $i/2; done 2>e | nq merge",
    FAILURE, "*Line 2: *another job*" },
  { "merge/refuses-a-damaged-line", "nq count 8 --shard 1/1 | sed 's/sum 9/sum 8/' | nq merge",
    FAILURE, "*damaged*" },
  { "merge/needs-a-shard", "nq merge </dev/null", FAILURE, "*No shard*" },

  { "locate/prints-the-number", "echo 6 3 7 4 1 8 2 5 | nq locate", 0, "75\n", "Read as*" },
  { "locate/takes-any-of-the-family", "echo 7 5 3 1 6 8 2 4 | nq locate --distinct", 0, "3\n",
    "Read as*" },
  { "locate/says-it-is-no-solution", "echo 1 2 3 4 | nq locate", 1, "", "*not a solution*" },

  { "complete/prints-the-completion", "echo 2 - - - | nq complete", 0, GRID, READ_LIST },
  { "complete/says-it-cannot-be-done", "echo 1 - - - | nq complete", 1, "",
    "*cannot be finished*" },
  { "complete/avoids-crosses",
    "printf '. × . .\\n. . . .\\n. . . .\\n. . . .\\n' | nq complete --format list", 0, "3 1 4 2\n",
    "Read as*" },
  { "complete/is-undecided-at-the-timeout",
    "{ echo 2 4 1 8 5 11 6 15 12 19 3 18 21; yes - | head -n 21; } | xargs | nq complete --timeout 0.000001",
    3, "", "*not decided in time*" },
  { "complete/refuses-size-129", "nq solve 129 | nq complete", FAILURE, "*up to 128*" },
  { "complete/refuses-several-boards", "nq list 4 | nq complete", FAILURE, "*takes one board*" },

  { "puzzle/has-one-completion", "nq puzzle 12 --difficulty hard | nq count --from -", 0, "1\n",
    "id 12H-*" },
  { "puzzle/id-gives-the-same-puzzle",
    "nq puzzle 9 --format json >a 2>id; nq puzzle --id $(cut -c4- id) --format json | cmp - a && grep -c given a",
    0, "1\n", "id 9E-*" },
  { "puzzle/refuses-a-mistyped-id", "nq puzzle --id 7E-2J", FAILURE, "*not a puzzle id*" },
  { "puzzle/small-size-gives-its-hardest", "nq puzzle 8 --difficulty hard | nq count --from -", 0,
    "1\n", "*id 8T-*\nThis size has no hard puzzle, so this is its hardest level: Tricky.\n*" },
  { "puzzle/keeps-a-given-seed", "nq puzzle 8 --difficulty hard --seed 1 >a", 0, "", "id 8H-1?\n" },
  { "puzzle/says-when-there-are-no-more",
    "nq puzzle 9 --difficulty hard --count 600 --format list | sort -u | wc -l", 0, "48\n",
    "*There are no more: this size has only 48 puzzles of this difficulty.\n" },
  { "puzzle/says-the-size-has-none", "nq puzzle 4 --difficulty hard", 1, "", "*no hard puzzle*" },

  { "list/numbers-distinct-solutions", "nq list 8 --distinct --start 12 --format list", 0,
    "3 6 2 5 8 1 7 4\n", "" },
  { "list/keeps-the-pins", "echo - - - 4 2 - - - | nq list --from - | nq check | head -n 3", 0,
    "all good\nboards 2\ngood 2\n", "Read as*" },
  { "list/parts-grids-by-blank-lines", "nq list 4", 0,
    GRID "\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n", "" },
  { "list/obeys-start-and-limit", "nq list 8 --start 75 --limit 1 --format list", 0,
    "6 3 7 4 1 8 2 5\n", "" },
  { "list/stops-at-the-last", "nq list 8 --start 92 --limit 5 --format list", 0,
    "8 4 1 3 6 2 7 5\n", "" },
  { "list/names-the-last-if-past-it", "nq list 8 --start 93", 1, "",
    "*no solution 93; the last is number 92*" },
  { "list/says-there-is-none", "nq list 2", 1, "", "No solution exists*" },

  { "check/passes-a-solution", "echo 2 4 1 3 | nq check", 0,
    "solved\nsize 4\nqueens 4\nattacks 0\n", READ_LIST },
  { "check/says-how-many-are-to-go", "echo 2 - 1 - | nq check -", 1,
    "fine so far, 2 to go\nsize 4\nqueens 2\nattacks 0\n", READ_LIST },
  { "check/names-each-attack", "echo 5 1 7 4 6 3 2 8 >b; nq check b", 1,
    "not a solution\nsize 8\nqueens 8\nattacks 3\nrow 1, column 5 attacks row 3, column 7\n"
    "row 4, column 4 attacks row 8, column 8\nrow 6, column 3 attacks row 7, column 2\n",
    "Read as 8×8*" },
  { "check/lists-only-the-first-attacks", "seq -s ' ' 1000 | nq check | sed -n '4p;104,$p'", 0,
    "attacks 499500\nrow 1, column 1 attacks row 101, column 101\nand 499400 more\n"
    "likely cause: attack-not-tested: The safety test misses the ↘ diagonal.\n",
    "Read as*" },
  { "check/grades-each-of-many-boards",
    "printf '2 4 1 3\\n1 3 - 4\\n2 4 1 3\\n2 - - -\\n' | nq check --all", 1,
    "not all good\nboards 4\ngood 1\nrepeated 1\nattacked 1\nunfinished 1\nmissing 1\n"
    "board 2: row 1, column 1 attacks row 4, column 4\nboard 3: repeats board 1\n"
    "board 4: unfinished, 3 to go\nsolution 2 is missing: 3 1 4 2\n",
    "Read as 4 boards*" },
  { "check/passes-a-whole-list-in-each-format",
    "for f in grid matrix list json; do nq list 7 --format $f | nq check --all >r || exit; done; cat r",
    0, "all good\nboards 40\ngood 40\nrepeated 0\nattacked 0\nunfinished 0\nmissing 0\n",
    "Read as 40*" },
  { "check/stops-counting-the-missing",
    "nq solve 20 | nq check --all >r; c=$?; sed -n '1p;7p' r; exit $c", 1,
    "incomplete\nmissing more than 100\n", "Read as*" },
  { "check/all-refuses-mixed-sizes", "printf '1\\n2 4 1 3\\n' | nq check --all", FAILURE,
    "*one size*" },
  { "check/names-the-likely-cause", "printf '2 4 1 3\\n2 4 1 3\\n' | nq check | tail -n 1", 0,
    "likely cause: one-shared-board: The same board was stored each time: store a copy.\n",
    "Read as*" },
  { "check/tallies-each-size", "printf '2 4 1 3\\n\\n1 3 5 2 4\\n' | nq check | tail -n 1", 0,
    "size 5: boards 1, good 1, repeated 0, attacked 0, unfinished 0\n", "Read as*" },
  { "check/writes-a-class-as-csv",
    "nq list 6 >a; nq list 6 --distinct >'=b,c'; nq check --all --format csv a absent =*", 2,
    "file,verdict,size,boards,good,missing,cause\na,all good,6,4,4,0,\nabsent,unreadable,,,,,\n"
    "\"'=b,c\",incomplete,6,1,1,3,first-only\n",
    "*absent: No such file*" },
  { "check/writes-a-line-for-each-file", "nq list 6 >a; echo 2 - 1 - >b; nq check a b", 1,
    "a: all good, size 6, boards 4, good 4\nb: fine so far, size 4, boards 1, good 0\n", "" },
  { "check/finds-the-output-in-a-folder",
    "mkdir -p c/bob c/ann/.git; nq list 6 >c/b.txt; nq solve 6 >c/bob/queens.out; nq solve 5 >c/ann/out;"
    "echo 1 >c/ann/Q.PY; cp /bin/sh c/bob/a.out; echo '#!/bin/sh' >c/run; echo x >c/ann/.git/HEAD;"
    "mkfifo c/pipe; ln -s .. c/loop; " IN_TIME " check --size 6 --format csv c",
    1,
    "file,verdict,size,boards,good,missing,cause\nc/ann/out,not all good,6,1,0,,wrong-size\n"
    "c/b.txt,all good,6,4,4,,\nc/bob/queens.out,solved,6,1,1,,\n",
    "Passed over 5 files of source code or binary data.\n" },
  { "check/folder-of-one-file-is-a-class",
    "mkdir c; nq solve 4 | iconv -t UTF-16 >c/a; nq check c/", 0,
    "c/a: solved, size 4, boards 1, good 1\n", "" },
  { "check/passes-over-its-own-marks",
    "mkdir c; nq solve 4 >c/a; nq check c --format csv >m; mv m c/marks.csv; nq check c", 0,
    "c/a: solved, size 4, boards 1, good 1\n", "" },
  { "check/folder-keeps-a-damaged-text", "mkdir c; printf 'Q\\0\\0\\0' >c/a.txt; nq check c", 2,
    "c/a.txt: unreadable\n", "*c/a.txt: This is not text*" },
  { "check/reports-a-folder-without-output",
    "mkdir c d; echo 1 >c/q.c; nq check c 2>&1 | cut -c 1-47; nq check d", 2,
    "nqueens-cli: c: The folder has only source code\nPassed over 1 file of source code or binary dat\n"
    "c: unreadable\nd: unreadable\n",
    "*d: The folder has no files.\n" },
  { "check/denial-gets-advice", "echo No solution | nq check --size 8 | head -n 1", 0,
    "not all good\n", "*print these two lines*\nplace row 0 col 1\nremove row 0 col 1\n" },
  { "check/denial-needs-a-size", "echo No solution | nq check", FAILURE, "*not for which size*" },
  { "check/refuses-a-record-without-a-row",
    "echo '[{\"row\":null,\"col\":2},{\"row\":1,\"col\":1},{\"row\":2,\"col\":3}]' | nq check",
    FAILURE, "*Line 1: *part of a board*" },
  { "check/reads-a-running-count-as-a-total",
    "seq 92 | nq check --size 8 2>e | head -n 1; seq 91 | nq check", 2, "all good\n",
    "*gives a total, but not for which size*" },
  { "check/names-a-missing-file", "nq check absent.txt", FAILURE, "*absent.txt: No such file*" },
  { "check/names-the-line-of-a-ragged-grid", "printf 'Q . . .\\n. . Q\\n' >b.txt; nq check b.txt",
    FAILURE, "*b.txt: Line 2: *" },
  { "check/asks-for-the-base-if-ambiguous", "echo 0 0 2 0 | nq check", FAILURE,
    "*--base 0*--base 1*" },
  { "check/refuses-a-file-past-the-limit", "truncate -s 257M b; nq check b", FAILURE,
    "*limit of 256 MiB*" },
  { "check/stops-reading-endless-input", "nq check </dev/zero", FAILURE, "*limit of 256 MiB*" },

  { "convert/writes-a-grid-by-default", "echo 2 4 1 3 | nq convert", 0, GRID, READ_LIST },
  { "convert/obeys-base-and-by", "echo 0 0 2 0 | nq convert --base 1 --by columns --format list", 0,
    "- 3 - -\n", "*a row for each column, counted from 1*" },
  { "convert/writes-fen", "echo 2 4 1 3 | nq convert --format fen", 0, "1Q2/3Q/Q3/2Q1\n",
    READ_LIST },
  { "convert/writes-algebraic-squares", "echo 2 4 1 3 | nq convert --format squares", 0,
    "a2 b4 c1 d3\n", READ_LIST },
  { "convert/obeys-size", "echo '(1,2) (2,4)' | nq convert --size 5 --base 1 --format list", 0,
    "2 4 - - -\n", "Read as 5×5*" },
  { "convert/obeys-queen", "printf 'R .\\n. .\\n' | nq convert --queen R --format list", 0, "1 -\n",
    "Read as 2×2*" },
  { "convert/refuses-a-lossy-format", "printf 'Q\\n\\nQ Q\\n. .\\n' | nq convert --format list",
    FAILURE, "*Board 2: *json*" },

  { "output/ending-picks-the-format", "nq solve 4 --output b.json && cat b.json", 0,
    "{\"n\":4,\"queens\":[[1,2],[2,4],[3,1],[4,3]],\"blocked\":[]}\n", "" },
  { "output/named-format-wins", "nq solve 4 --output b.json --format list && cat b.json", 0,
    "2 4 1 3\n", "" },
  { "output/may-replace-the-input",
    "echo 2 4 1 3 >b.txt; nq convert b.txt --output b.txt && cat b.txt", 0, GRID, READ_LIST },
  { "output/refuses-a-foreign-picture", "nq solve 4 --output b.jpg", FAILURE,
    "*.jpg file cannot be written*" },
  { "output/foreign-endings-leave-no-file",
    "for e in BMP tiff docx xlsx; do nq solve 4 --output b.$e 2>/dev/null; echo $?; done; ls -A", 0,
    "2\n2\n2\n2\n", "" },
  { "output/keeps-the-owner",
    "echo old >b; chown 12345:54321 b 2>/dev/null; stat -c %u:%g b >was; nq solve 1 --output b; stat -c %u:%g b | cmp - was && cat b",
    0, "Q\n", "" },
  { "output/is-written-once",
    "sh -c '\"$NQUEENS_CLI\" list 11 --output b; cat /proc/$$/io' | awk -v size=\"$(nq list 11 | wc -c)\" '/^wchar/ { print int($2 / size) }'",
    0, "1\n", "" },
  { "output/takes-the-longest-name", "n=$(printf %0255d 0); nq solve 1 --output $n && cat $n", 0,
    "Q\n", "" },
  { "output/writes-png", "nq solve 4 --output b.png && head -c 4 b.png | tail -c 3", 0, "PNG", "" },
  { "output/svg-is-vectors", "nq solve 8 --format svg >b; grep -c '<svg' b; grep -c '<image' b", 1,
    "1\n0\n", "" },
  { "output/slides-have-a-page-for-each-step", "nq trace 6 --limit 7 --format pdf | " COUNT_PAGES,
    0, "7\n", "" },
  { "output/refuses-too-many-slides", "nq trace 20 --output s.pdf; c=$?; ls -A; exit $c", FAILURE,
    "*2000*" },
  { "output/list-makes-a-contact-sheet", "nq list 8 --format pdf | " COUNT_PAGES, 0, "5\n", "" },
  { "output/puzzles-make-a-worksheet", "nq puzzle 8 --count 7 --format pdf | " COUNT_PAGES, 0,
    "3\n", "id 8E-*" },
  { "output/several-boards-need-pdf", "nq list 8 --format png", FAILURE, "*pdf*" },
  { "output/picture-reports-a-full-disk", "nq solve 8 --format pdf >/dev/full", FAILURE,
    "*No space left*" },
  { "output/descriptors-are-appended-to",
    "echo old >log; ln -s /dev/stdout l; ln -s l m; "
    "for p in /dev/stdout /dev/stderr /dev/fd/3 /proc/self/fd/1 /proc/thread-self/fd/1 m; do "
    "nq solve 1 --output $p >>log 2>>log 3>>log; done; xargs <log",
    0, "old Q Q Q Q Q Q\n", "" },
  { "output/descriptor-keeps-its-place",
    "{ echo a; nq solve 1 --output /dev/stdout; echo b; } >log; cat log", 0, "a\nQ\nb\n", "" },
  { "output/picture-is-appended",
    "echo old >log; nq solve 4 --format svg --output /dev/stdout >>log; head -c 9 log", 0,
    "old\n<?xml", "" },
  { "output/refuses-a-read-only-descriptor",
    "echo old >b; nq solve 1 --output /dev/stdin <b; c=$?; cat b; exit $c", 2, "old\n",
    "*Bad file descriptor\n" },
  { "output/writes-to-a-named-pipe", "mkfifo p; nq solve 4 --output p & cat p; wait", 0, GRID, "" },
  { "output/follows-dangling-links",
    "mkdir d e; ln -s ../e/m d/l; ln -s b e/m; nq solve 1 --output d/l; test -L d/l -a -L e/m && cat e/b",
    0, "Q\n", "" },
  { "output/reports-a-loop-of-links", "ln -s l l; nq solve 1 --output l", FAILURE,
    "*l: Too many levels*" },
  { "output/keeps-the-mode",
    "umask 077; echo old >b; chmod 664 b; nq solve 1 --output b; stat -c %a b", 0, "664\n", "" },
  { "output/no-folder-is-said-first",
    "for c in " ENDLESS_COMMANDS "; do for e in txt pdf; do " IN_TIME
    " $c --output absent/b.$e 2>&1 </dev/zero; done; done | "
    "grep -c '^nqueens-cli: absent/b....: No such file or directory$'",
    0, "12\n", "" },
  { "output/bad-target-is-said-first",
    ": >f; ln -s absent/b l; for p in . f/b l '' /dev/fd/9; do " IN_TIME
    " solve 64 --method backtrack --output \"$p\" 2>&1; done | sed 's/.*: //'",
    0,
    "Is a directory\nNot a directory\nNo such file or directory\nNo such file or directory\nBad file descriptor\n",
    "" },
  { "output/answer-no-touches-no-file",
    "echo old >a; for p in a b c.pdf; do nq solve 3 --output $p; done; ls -A; cat a", 0, "a\nold\n",
    "No solution*" },
  { "output/reports-a-full-disk", "nq solve 4 >/dev/full", FAILURE, "*No space left*" },
  { "output/failure-keeps-old-file",
    "echo old >b; (ulimit -f 8; nq list 10 --output b); c=$?; ls -A; cat b; exit $c", 2, "b\nold\n",
    "*too large*" },
  { "output/failure-keeps-linked-file",
    "echo old >b; ln -s b l; (ulimit -f 8; nq list 10 --output l); c=$?; cat l; exit $c", 2,
    "old\n", "*too large*" },
  { "output/failure-keeps-hard-linked-file",
    "echo old >b; ln b l; (ulimit -f 8; nq list 10 --output l); c=$?; cat l; exit $c", 2, "old\n",
    "*too large*" },
  { "output/failure-leaves-no-new-file",
    "(ulimit -f 8; nq list 10 --output b); c=$?; ls -A; exit $c", FAILURE, "*too large*" },
  { "output/kill-leaves-nothing",
    "\"$NQUEENS_CLI\" list 18 --output b & until grep -q '^wchar: [0-9]\\{6\\}' /proc/$!/io; do sleep 0.01; done; kill -9 $!; wait; ls -A",
    0, "", "*" },
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
  { "input/reports-lack-of-memory",
    "yes $(seq 90) | head -n 200000 >b; ulimit -v 200000; nq check b", FAILURE,
    "*not enough memory*" },
#endif
  { "output/paper-follows-the-locale",
    "unset LC_ALL; for l in C de_DE.UTF-8 en_US.UTF-8; do LC_PAPER=$l \"$NQUEENS_CLI\" list 6 --output p.pdf; pdfinfo p.pdf | grep '^Page size' | grep -o '(.*)'; done",
    0, "(A4)\n(A4)\n(letter)\n", "" },
  { "names/input-loses-control-characters", "nq check \"$(printf 'a\\033[2Jb\\302\\233c\\377')\"",
    FAILURE, "nqueens-cli: a [2Jb c�: No such file*" },
  { "names/output-loses-control-characters",
    "nq solve 4 --output \"$(printf 'a\\033]0;b\\007/c')\"", FAILURE,
    "nqueens-cli: a ]0;b /c: No such file*" },
  { "names/checkpoint-loses-control-characters",
    "nq count 8 --checkpoint \"$(printf 'a\\033b/c')\"", FAILURE,
    "nqueens-cli: a b/c: No such file*" },
  { "count/threads-follow-affinity",
    "cpu=$(awk '/^Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status); taskset -c $cpu \"$NQUEENS_CLI\" count 20 & "
    "ticks () { awk '{ print $14 }' /proc/$!/stat; }; until grep -q nq-worker /proc/$!/task/*/comm; do sleep 0.05; done; "
    "later=$(($(ticks) + 30)); until [ $(ticks) -ge $later ]; do sleep 0.05; done; cat /proc/$!/task/*/comm | grep -c nq-worker; kill -9 $!; wait",
    0, "1\n", "*" },
  { "output/reports-a-closed-pipe", "{ nq list 12; echo $? >code; } | true; exit $(cat code)",
    FAILURE, "*Broken pipe*" },
};

static void
test_case (gconstpointer data)
{
  const Case *example = data;
  g_autofree char *script = g_strconcat (PRELUDE, example->script, NULL);
  g_autoptr (GSubprocess) shell = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  if (skip_without_tools (script))
    return;

  shell = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL,
                            "sh", "-c", script, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (shell, NULL, NULL, &out, &err, NULL));

  if (!g_pattern_match_simple (example->err, err))
    g_assert_cmpstr (err, ==, example->err);
  g_assert_cmpstr (out, ==, example->out);
  g_assert_cmpint (g_subprocess_get_exit_status (shell), ==, example->exit_code);
  if (example->exit_code == 2)
    g_assert_cmpstr (strchr (err, '\n'), ==, "\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  return g_test_run ();
}
