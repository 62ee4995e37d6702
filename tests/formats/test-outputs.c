/* Boards in the styles that programs print, each also read as Windows would save it. */

#include "boards.h"
#include "nq-reader.h"

#define GRID ". Q . .\n. . . Q\nQ . . .\n. . Q .\n"
#define FIRST "4: 1,2 2,4 3,1 4,3"
#define BOTH FIRST " | 4: 1,3 2,1 3,4 4,2"

typedef struct
{
  const char *name;
  const char *text;
  const char *expected; /* the boards, or the start of the error */
} Case;

static const Case cases[] = {
  { "cells/doubled", "-- QQ -- --\n-- -- -- QQ\nQQ -- -- --\n-- -- QQ --\n", FIRST },
  { "cells/padded-in-bars",
    "|___|_Q_|___|___|\n"
    "|___|___|___|_Q_|\n"
    "|_Q_|___|___|___|\n"
    "|___|___|_Q_|___|\n",
    FIRST },
  { "cells/uneven-in-bars", "|__|Q_|__|__|\n|__|__|__|Q_|\n|Q_|__|__|__|\n|__|__|Q_|__|\n", FIRST },
  { "cells/numbered", ". Q1 . .\n. . . Q2\nQ3 . . .\n. . Q4 .\n", FIRST },
  { "cells/spelled-out", ",Queen,,\n,,,Queen\nQueen,,,\n,,Queen,\n", FIRST },
  { "cells/wide-brackets",
    "[  ][Q1][  ][  ]\n[  ][  ][  ][Q2]\n[Q3][  ][  ][  ]\n[  ][  ][Q4][  ]\n", FIRST },
  { "cells/padded-brackets",
    "[   ] [ Q ] [   ] [   ]\n"
    "[   ] [   ] [   ] [ Q ]\n"
    "[ Q ] [   ] [   ] [   ]\n"
    "[   ] [   ] [ Q ] [   ]\n",
    FIRST },
  { "cells/parentheses", "( )(Q)( )( )\n( )( )( )(Q)\n(Q)( )( )( )\n( )( )(Q)( )\n", FIRST },
  { "cells/lid", " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|\n", FIRST },
  { "cells/bold-in-markdown",
    "| | 1 | 2 | 3 | 4 |\n"
    "|---|---|---|---|---|\n"
    "| **1** | | **Q** | | |\n"
    "| **2** | | | | **Q** |\n"
    "| **3** | **Q** | | | |\n"
    "| **4** | | | **Q** | |\n",
    FIRST },
  { "cells/markdown-with-named-rows",
    "| | Col 1 | Col 2 | Col 3 | Col 4 |\n"
    "|---|---|---|---|---|\n"
    "| Row 1 | . | Q | . | . |\n"
    "| Row 2 | . | . | . | Q |\n"
    "| Row 3 | Q | . | . | . |\n"
    "| Row 4 | . | . | Q | . |\n",
    FIRST },
  { "cells/html",
    "<table>\n"
    "<tr><td></td><td>Q</td><td></td><td></td></tr>\n"
    "<tr><td></td><td></td><td></td><td>Q</td></tr>\n"
    "<tr><td>Q</td><td></td><td></td><td></td></tr>\n"
    "<tr><td></td><td></td><td>Q</td><td></td></tr>\n"
    "</table>\n",
    FIRST },
  { "cells/latex",
    "\\begin{bmatrix}\n"
    "0 & 1 & 0 & 0 \\\\\n"
    "0 & 0 & 0 & 1 \\\\\n"
    "1 & 0 & 0 & 0 \\\\\n"
    "0 & 0 & 1 & 0\n"
    "\\end{bmatrix}\n",
    FIRST },
  { "cells/java-strings", "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]", BOTH },
  { "cells/go-strings", "[[.Q.. ...Q Q... ..Q.] [..Q. Q... ...Q .Q..]]", BOTH },
  { "cells/judge-strings",
    "Input: n = 4\n"
    "Output: [[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
    BOTH },
  { "several/named-lists", "first=[2,4,1,3] second=[3,1,4,2]", BOTH },
  { "several/prolog", "?- queens(4, Qs).\nQs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.\n",
    BOTH },
  { "several/prolog-terms", "S = [1/2, 2/4, 3/1, 4/3] ;\nS = [1-3, 2-1, 3-4, 4-2].\n", BOTH },
  { "several/labelled", "A: 2 4 1 3 B: 3 1 4 2", BOTH },
  { "several/sentence", "The two solutions of the puzzle are 2, 4, 1, 3 and also 3, 1, 4, 2.",
    BOTH },
  { "several/digits", "2413 or 3142", BOTH },
  { "several/spaced-digits", "2413 3142", BOTH },
  { "several/semicolons", "2 4 1 3; 3 1 4 2", BOTH },
  { "several/figure-after", "Best: 2 4 1 3 cost=0\nBest [3 1 4 2] cost: 0\n", BOTH },
  { "several/count-after", "[2, 4, 1, 3] (28)\n[3, 1, 4, 2] (fitness 28)\n", BOTH },
  { "several/haskell", "Just [2,4,1,3]\nfromList [(1,3),(2,1),(3,4),(4,2)]\n", BOTH },
  { "several/rust", "Some([1, 3, 0, 2])\nBoard { size: 4, queens: [2, 0, 3, 1] }\n", BOTH },
  { "several/scala", "List(List(2, 4, 1, 3), List(3, 1, 4, 2))", BOTH },
  { "several/in-one-bracket", "[2 4 1 3; 3 1 4 2]", BOTH },
  { "several/last-after-and", "The queens stand in the columns 2, 4, 1 and 3 of the board.",
    FIRST },
  { "several/squares-in-a-sentence", "You can put the four queens on a2, b4, c1 and d3.", FIRST },
  { "several/mistyped", "1 3 2 4 l 6 7 5", "Line 1: “l” is neither" },
  { "records/atoms",
    "Answer: 1\n"
    "q(2,4) q(1,2) q(4,3) q(3,1)\n"
    "Answer: 2\n"
    "q(1,3) q(2,1) q(3,4) q(4,2)\n"
    "SATISFIABLE\n",
    BOTH },
  { "records/facts",
    "queen(1,2).\n"
    "queen(2,4).\n"
    "queen(3,1).\n"
    "queen(4,3).\n"
    "queen(1,3).\n"
    "queen(2,1).\n"
    "queen(3,4).\n"
    "queen(4,2).\n",
    BOTH },
  { "records/atoms-among-others",
    "row(1) row(2) row(3) row(4) queen(1,2) queen(2,4) queen(3,1) queen(4,3)", FIRST },
  { "records/wrapped-pairs", "(1,2) (2,4)\n(3,1) (4,3)\n", FIRST },
  { "records/variables", "sat\n[q_2 = 4, q_1 = 2,\n q_4 = 3, q_3 = 1]\n", FIRST },
  { "records/smt",
    "sat\n"
    "(\n"
    "  (define-fun q2 () Int\n"
    "    4)\n"
    "  (define-fun q1 () Int\n"
    "    2)\n"
    "  (define-fun q4 () Int\n"
    "    3)\n"
    "  (define-fun q3 () Int\n"
    "    1)\n"
    ")\n",
    FIRST },
  { "records/smt-values", "((x0 1) (x1 3) (x2 0) (x3 2))", FIRST },
  { "records/subscripts", "q[0] = 2\nq[1] = 4\nq[2] = 1\nq[3] = 3\n", FIRST },
  { "records/binary-variables",
    "x[0,0] = 0.0\nx[0,1] = 1.0\nx[1,3] = 1.0\nx[2,0] = 1.0\nx[3,2] = 1.0\n", FIRST },
  { "records/on-one-line", "Solution 0: x0=1 x1=3 x2=0 x3=2\nSolution 1: x0=2 x1=0 x2=3 x3=1\n",
    BOTH },
  { "records/bare", "1: 2\n2: 4\n3: 1\n4: 3\n1: 3\n2: 1\n3: 4\n4: 2\n", BOTH },
  { "records/arrows", "0->1, 1->3, 2->0, 3->2", FIRST },
  { "records/column-first", "Column 1, row 3\nColumn 2, row 1\nColumn 3, row 4\nColumn 4, row 2\n",
    FIRST },
  { "records/lettered-columns",
    "Column A, row 3\nColumn B, row 1\nColumn C, row 4\nColumn D, row 2\n", FIRST },
  { "records/lettered-columns-rows-from-0", "row 0 col b\nrow 1 col d\nrow 2 col a\nrow 3 col c\n",
    FIRST },
  { "noise/lettered-column-in-a-remark",
    GRID "It began in row 1, column b.\nEach row 1 queen, each column a queen.\n", FIRST },
  { "records/sentences",
    "1. Queen 1 is placed in row 1 and column 2.\n"
    "2. Queen 2 is placed in row 2 and column 4.\n"
    "3. Queen 3 is placed in row 3 and column 1.\n"
    "4. Queen 4 is placed in row 4 and column 3.\n",
    FIRST },
  { "records/queen-and-column",
    "- **Queen 1**: column 2\n"
    "- **Queen 2**: column 4\n"
    "- **Queen 3**: column 1\n"
    "- **Queen 4**: column 3\n",
    FIRST },
  { "records/labelled-rows", "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3\n", FIRST },
  { "records/labelled-pairs",
    "Queen 1: (1, 2)\nQueen 2: (2, 4)\nQueen 3: (3, 1)\nQueen 4: (4, 3)\n", FIRST },
  { "records/yaml",
    "queens:\n"
    "  - col: 1\n"
    "    row: 0\n"
    "  - col: 3\n"
    "    row: 1\n"
    "  - col: 0\n"
    "    row: 2\n"
    "  - col: 2\n"
    "    row: 3\n",
    FIRST },
  { "records/structs",
    "[Pos { x: 1, y: 0 }, Pos { x: 3, y: 1 }, Pos { x: 0, y: 2 }, Pos { x: 2, y: 3 }]", FIRST },
  { "records/json",
    "{\n"
    " \"n\": 4,\n"
    " \"queens\": [\n"
    "  {\n"
    "   \"id\": 0,\n"
    "   \"column\": 1,\n"
    "   \"row\": 0\n"
    "  },\n"
    "  {\n"
    "   \"id\": 1,\n"
    "   \"column\": 3,\n"
    "   \"row\": 1\n"
    "  },\n"
    "  {\n"
    "   \"id\": 2,\n"
    "   \"column\": 0,\n"
    "   \"row\": 2\n"
    "  },\n"
    "  {\n"
    "   \"id\": 3,\n"
    "   \"column\": 2,\n"
    "   \"row\": 3\n"
    "  }\n"
    " ]\n"
    "}",
    FIRST },
  { "records/go-map", "map[0:1 1:3 2:0 3:2]", FIRST },
  { "records/scala-map", "Map(0 -> 1, 1 -> 3, 2 -> 0, 3 -> 2)", FIRST },
  { "records/ruby-hash", "{0=>1, 1=>3, 2=>0, 3=>2}", FIRST },
  { "records/swift", "[2: 4, 1: 2, 4: 3, 3: 1]", FIRST },
  { "records/php", "Array\n(\n    [0] => 1\n    [1] => 3\n    [2] => 0\n    [3] => 2\n)\n", FIRST },
  { "records/table",
    "| Queen | Column | Row |\n"
    "|---|---|---|\n"
    "| 1 | 1 | 3 |\n"
    "| 2 | 2 | 1 |\n"
    "| 3 | 3 | 4 |\n"
    "| 4 | 4 | 2 |\n",
    FIRST },
  { "records/two-lines", "Row: 1 2 3 4\nCol: 2 4 1 3\n", FIRST },
  { "records/one-left-over", "q1=2\nq2=4\nq3=1\nq4=3\nq1=3\n", "Line 5: This looks like part" },
  { "records/trace", "N = 4\nTry row 0, col 0\nTry row 1, col 2\n" GRID,
    "Line 2: This looks like part" },
  { "noise/example-in-prompt", "Enter a start (say 1 2 3, for N=3): Found [2, 4, 1, 3]\n", FIRST },
  { "several/doubled-comma", "They are 2,4,1,3,,3,1,4,2", BOTH },
  { "cells/one-to-a-line", ".\nQ\n.\n.\n\n.\n.\n.\nQ\n\nQ\n.\n.\n.\n\n.\n.\nQ\n.\n", FIRST },
  { "noise/matrix-touches-prompt", "How many queens0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n", FIRST },
  { "cells/two-for-attacked", "[[2, 1, 2, 2], [2, 2, 2, 2], [1, 2, 2, 2], [2, 2, 2, 2]]",
    "4: 1,2 3,1" },
  { "cells/blanks-and-crosses", "X Q\nX X X Q\nQ X X X\n    Q X\n", FIRST },
  { "several/quoted-cells",
    "\"id\",\"q1\",\"q2\",\"q3\",\"q4\"\n\"1\",\"2\",\"4\",\"1\",\"3\"\n\"2\",\"3\",\"1\",\"4\",\"2\"\n",
    BOTH },
  { "noise/dots", "Searching . . . .\n" GRID "Done.....\n", FIRST },
  { "noise/dots-after-size", "Trying n = 4 ...\n" GRID, FIRST },
  { "noise/dots-alone", "..........\n\n" GRID ".......\n", FIRST },
  { "noise/timings", "N  Solutions  Seconds\n4  2  0.001\n5  10  0.002\n\n[2, 4, 1, 3]\n", FIRST },
  { "noise/generations", "gen best mean\n0 3 12\n1 1 9\n2 0 8\nBest: 2 4 1 3\n", FIRST },
  { "noise/progress",
    "Generation 1: best fitness = 4\n"
    "Generation 2: best fitness = 6\n"
    "Iteration 10, conflicts 3, temp 0.95\n"
    "Solution: [1, 3, 0, 2]\n",
    FIRST },
  { "noise/statistics",
    "Solution 0, time = 0.01 s\n"
    "_ Q _ _\n"
    "_ _ _ Q\n"
    "Q _ _ _\n"
    "_ _ Q _\n"
    "\n"
    "Statistics\n"
    "  conflicts      : 5\n"
    "  branches       : 1023\n"
    "  wall time      : 0.01 s\n"
    "  solutions found: 1\n",
    FIRST },
  { "noise/minizinc",
    "q = [2, 4, 1, 3];\n"
    "----------\n"
    "%%%mzn-stat: nodes=5\n"
    "%%%mzn-stat-end\n"
    "q = [3, 1, 4, 2];\n"
    "----------\n"
    "==========\n"
    "Finished in 105msec.\n",
    BOTH },
  { "noise/numbered-lists", "1  2 4 1 3\n2  3 1 4 2\n", BOTH },
  { "noise/numbered-under-a-heading", "SOLN COLUMN\n #   1 2 3 4\n\n 1   2 4 1 3\n", FIRST },
  { "cells/hashes-for-queens", ". # . .\n. . . #\n# . . .\n. . # .\n", FIRST },
  { "cells/chequered", "# Q # .\n. # . Q\nQ . # .\n. # Q #\n", FIRST },
  { "records/with-a-time", "q1=2 q2=4 q3=1 q4=3 time=3ms\nRun 2 q1=3 q2=1 q3=4 q4=2\n", BOTH },
  { "several/chained", "2-4-1-3\n3 -> 1 -> 4 -> 2\n", BOTH },
  { "cells/slashes", ".Q../...Q/Q.../..Q.", FIRST },
  { "wrappers/bracketed-time",
    "[t=0.5] . Q . .\n[t=0.5] . . . Q\n[t=0.5] Q . . .\n[t=0.5] . . Q .\n", FIRST },
  { "noise/thousands", "Nodes: 2,057\n" GRID, FIRST },
  { "noise/count", "1\n" GRID, FIRST },
  { "noise/names-of-variables", "id,q1,q2,q3,q4\n1,2,4,1,3\n2,3,1,4,2\n", BOTH },
  { "noise/table-of-counts", "6: 4\n7: 40\n8: 92\n" GRID, FIRST },
  { "records/bare-pairs", "1,2 2,4 3,1 4,3", FIRST },
  { "several/labelled-digits", "Solution 1: 2413 Solution 2: 3142", BOTH },
  { "wrappers/r-matrix",
    "     [,1] [,2] [,3] [,4]\n"
    "[1,] 0 1 0 0\n"
    "[2,] 0 0 0 1\n"
    "[3,] 1 0 0 0\n"
    "[4,] 0 0 1 0\n",
    FIRST },
  { "wrappers/angles", "q = <<2, 4, 1, 3>>", FIRST },
  { "wrappers/display-maths", "$$[2, 4, 1, 3]$$\n\\[ (3, 1, 4, 2) \\]\n", BOTH },
  { "noise/pair-in-a-remark", GRID "I began at (1, 2).\n", FIRST },
  { "noise/stray-pair", GRID "(3, 2)\n", "Line 5: This looks like part" },
  { "noise/spreadsheet", "Queens,,,\n,,,\n,Q,,\n,,,\nQ,,,\n,,,\n", "4: 1,2 3,1" },
  { "noise/spreadsheet-title", "Solution 1,,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n", FIRST },
  { "noise/spreadsheet-title-with-figure", "4 Queens,,,\n,,,\n0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n",
    FIRST },
  { "wrappers/log",
    "2026-01-05 10:00:01,123 - solver - INFO - . Q . .\n"
    "2026-01-05 10:00:02,123 - solver - INFO - . . . Q\n"
    "2026-01-05 10:00:03,123 - solver - INFO - Q . . .\n"
    "2026-01-05 10:00:04,123 - solver - INFO - . . Q .\n",
    FIRST },
  { "wrappers/log-of-dashes", "[INFO] - Q - -\n[INFO] - - - Q\n[INFO] Q - - -\n[INFO] - - Q -\n",
    FIRST },
  { "wrappers/go-log",
    "2026/01/05 10:00:01 . Q . .\n"
    "2026/01/05 10:00:02 . . . Q\n"
    "2026/01/05 10:00:03 Q . . .\n"
    "2026/01/05 10:00:04 . . Q .\n",
    FIRST },
  { "wrappers/python-log", "INFO:root:[2, 4, 1, 3]\nINFO:root:[3, 1, 4, 2]\n", BOTH },
  { "wrappers/container",
    "solver_1  | . Q . .\n"
    "solver_1  | . . . Q\n"
    "solver_1  | Q . . .\n"
    "solver_1  | . . Q .\n",
    FIRST },
  { "wrappers/word", "board . Q . .\nboard . . . Q\nboard Q . . .\nboard . . Q .\n", FIRST },
  { "wrappers/word-and-dash",
    "worker1 - . Q . .\n"
    "worker2 - . . . Q\n"
    "worker3 - Q . . .\n"
    "worker4 - . . Q .\n",
    FIRST },
  { "wrappers/android",
    "I/Queens( 123): . Q . .\n"
    "I/Queens( 123): . . . Q\n"
    "I/Queens( 123): Q . . .\n"
    "I/Queens( 123): . . Q .\n",
    FIRST },
  { "wrappers/comment", "// . Q . .\n// . . . Q\n// Q . . .\n// . . Q .\n", FIRST },
  { "wrappers/remarks",
    ". Q . .   <- row 1\n"
    ". . . Q   <- row 1\n"
    "Q . . .   <- row 1\n"
    ". . Q .   <- row 1\n",
    FIRST },
  { "wrappers/tags",
    "<think>Rows first.</think>\n"
    "<answer>. Q . .\n"
    ". . . Q\n"
    "Q . . .\n"
    ". . Q .</answer>",
    FIRST },
  { "wrappers/boxed", "So the answer is $\\boxed{[2, 4, 1, 3]}$.", FIRST },
  { "wrappers/json-string",
    "{\"id\": 7, \"choices\": [{\"message\": {\"role\": \"assistant\", \"content\": \"Here:\\n```\\n. \\u265b . .\\n. . . \\u265b\\n\\u265b . . .\\n. . \\u265b .\\n```\"}}], \"score\": 0.5}",
    FIRST },
  { "wrappers/json-list",
    "{\"n\":4,\"queens\":[2,4,1,3],\"tags\":[\"a\",\"b\"],\"times\":[0.1,0.25]}", FIRST },
  { "wrappers/json-pairs-from-0", "{\"n\":4,\"queens\":[[0,1],[1,3],[2,0],[3,2]]}", FIRST },
  { "wrappers/json-own-board",
    "{\"ok\":true,\"result\":{\"n\":4,\"queens\":[[1,2],[2,4],[3,1],[4,3]]}}", FIRST },
  { "wrappers/json-lines",
    "{\"id\":1,\"board\":[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]}\n"
    "{\"id\":2,\"board\":\"3 1 4 2\"}\n",
    BOTH },
  { "wrappers/json-cut-off", "{\"a\":[2,4,1,3],\n\"b\":", "Line 2: The text ends inside" },
  { "wrappers/json-hexadecimal", "{\"n\":0x4,\"queens\":[]}", "Line 1: Sizes, rows" },
  { "wrappers/array1d", "q = array1d(1..4, [2, 4, 1, 3]);\nq = [1: 3, 2: 1, 3: 4, 4: 2];\n", BOTH },
  { "views/list-and-grid",
    "[1, 3, 0, 2]\n" GRID "[2, 0, 3, 1]\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n", BOTH },
  { "views/plain-list-and-grid", "2 4 1 3\n" GRID "3 1 4 2\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n",
    BOTH },
  { "views/list-and-matrix",
    "[2, 4, 1, 3]\n[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\n", FIRST },
  { "views/three", GRID "Queens: (1,2) (2,4) (3,1) (4,3)\nSquares: b4 d3 a2 c1\n", FIRST },
  { "views/list-beside-pairs", "[2,4,1,3] = [(1,2),(2,4),(3,1),(4,3)]", FIRST },
  { "views/repeat", "2 4 1 3\n2 4 1 3\n", FIRST " | " FIRST },
  { "views/answer-in-markdown",
    "## 4-Queens\n\nHere is a solution for the 4×4 board:\n\n```text\n" GRID "```\n"
    "\n"
    "**Positions** (row, column):\n"
    "- Row 1: Column 2\n"
    "- Row 2: Column 4\n"
    "- Row 3: Column 1\n"
    "- Row 4: Column 3\n"
    "\n"
    "As a list: `[2, 4, 1, 3]`. No two share a row, a column or a diagonal.\n",
    FIRST },
  { "edges/one-by-one", "Solution 1: [0]", "1: 1,1" },
  { "edges/sizes", "n=1: [1]\nn=2: no solution\nn=4: [2, 4, 1, 3]\n", "1: 1,1 | " FIRST },
  { "edges/long-size", "n = 2000\n(1,2) (2000,4)", "2000: 1,2 2000,4" },
  { "edges/empty-rows", "[2, _, 1, _]", "4: 1,2 3,1" },
  { "edges/shreds", " Q\n     Q\nQ\n  Q\n", "Line 1: This looks like part" },
  { "edges/diagonals", "letting n = 4\nletting diags = [[1,0],[2,1]]\n",
    "Line 2: Excluded diagonals" },
};

static void
assert_outcome (const char *bytes, gsize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NqReading) reading =
      nq_read_boards (bytes, length, (NqReadingHints){ 0 }, NQ_NO_PROGRESS, &error);
  g_autoptr (GString) outcome = g_string_new (error != NULL ? error->message : NULL);

  for (guint i = 0; reading != NULL && i < reading->boards->len; i++)
    {
      g_autofree char *board = describe_queens (g_ptr_array_index (reading->boards, i));

      g_string_append_printf (outcome, "%s%s", i > 0 ? " | " : "", board);
    }

  if (error != NULL ? !g_str_has_prefix (outcome->str, expected)
                    : !g_str_equal (outcome->str, expected))
    g_test_fail_printf ("Expected “%s”, not “%s”", expected, outcome->str);
}

static void
test_case (gconstpointer data)
{
  const Case *example = data;
  g_autoptr (GString) text = g_string_new (example->text);
  g_autofree char *utf16 = NULL;
  gsize length;

  assert_outcome (text->str, text->len, example->expected);

  g_string_replace (text, "\n", "\r\n", 0);
  g_string_prepend (text, "\357\273\277");
  assert_outcome (text->str, text->len, example->expected);

  utf16 = g_convert (text->str, -1, "UTF-16LE", "UTF-8", NULL, &length, NULL);
  assert_outcome (utf16, length, example->expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/outputs/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  return g_test_run ();
}
