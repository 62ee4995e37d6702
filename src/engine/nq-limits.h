/* Every limit of the program. Past one, the user gets a message that names it. */

#pragma once

/* Min-Conflicts, Formula, checking, converting and viewing. */
#define NQ_MAX_SIZE 10000000

/* Writing a board square by square. */
#define NQ_MAX_GRID_SIZE 1000

/* Watching, rewinding and tracing a search. */
#define NQ_MAX_WATCH_SIZE 1000

/* Play, hints, completion, and a search from a position. */
#define NQ_MAX_PLAY_SIZE 128

/* In the game of each size. */
#define NQ_MAX_UNDOS 10000

/* Backtracking and Fewest Options First. A row is one 64-bit mask. */
#define NQ_MAX_BACKTRACK_SIZE 64

/* The first solution takes seconds at this size, and twenty times as long at the next. */
#define NQ_MAX_BRUTE_FORCE_SIZE 10

/* Without sideways moves, it needs hundreds of fresh starts at this size. */
#define NQ_MAX_HILL_CLIMB_SIZE 32
#define NQ_MAX_SIDEWAYS 1000

/* Counting the whole search tree of an empty board. */
#define NQ_MAX_EXACT_TREE_SIZE 16

/* Browsing, listing, and counting with queens or crosses. A row is one 32-bit mask. */
#define NQ_MAX_BROWSE_SIZE 32

#define NQ_MAX_PUZZLE_SIZE 32

/* Counting an empty board. The next total passes 64 bits. */
#define NQ_MAX_COUNT_SIZE 28

/* Of one text. Together they keep its reading within 2 GiB. */
#define NQ_MAX_BOARDS 1000000
#define NQ_MAX_QUEENS 50000000
#define NQ_MAX_PARTS 4000000
#define NQ_MAX_TOKENS 30000000
#define NQ_MAX_BRACKET_DEPTH 16

/* Of a class. Only the window holds all of its texts at once. */
#define NQ_MAX_FOLDER_ENTRIES 100000
#define NQ_MAX_CLASS_MIB 512

/* That the window shows of a text. Their height in pixels must fit an int. */
#define NQ_MAX_SHOWN_ROWS 10000000

#define NQ_MAX_THREADS 1024
#define NQ_MAX_SHARDS 1000000

/* Of one document, and of the puzzles that are made in one go. */
#define NQ_MAX_PAGES 2000
#define NQ_MAX_PUZZLES 600
