#pragma once

#include "nq-attacks.h"
#include "nq-canvas.h"
#include "nq-move.h"
#include "nq-narrate-hint.h"
#include "nq-run.h"
#include "nq-spot.h"

/**
 * NqScene:
 * @attacks: the board to draw, with its attacks
 * @search: (nullable): the search whose last step led to that board, and is to be explained
 * @awaits_move: the user makes that search's next move, so no line is marked as being at work
 * @slip: a move that the search would not make, which is shown in place of its last step
 * @run: (nullable): someone else's search, of which the board is a step
 * @move: (nullable): the last of its moves that led there
 * @missed: (nullable): a safe square that it should have tried before that move
 * @spot: what is pointed at in another view
 * @from_zero: rows and columns are counted from 0
 * @hides_attacks: the user wants to find them unaided
 * @shades_attacked: whether all but the safe squares fall back
 * @shows_lines: a queen that is pointed at or held shows her lines
 * @before_trial: (nullable): while the user is supposing, the board as that found it
 * @trial_queens: those that have been added since, in order
 * @hint: (nullable): one that has been told as far as @hint_level
 * @celebrates: the user has solved the board
 * @celebration: how far that is, from 0 to 1
 * @uses: (nullable): for each square, row by row, how many solutions have a queen there
 * @previous: (nullable): a board of the same size that is giving way to it
 * @slides: each queen of that slides along its row, where otherwise it would fade
 * @progress: how far that change is, from 0 to 1
 * @hover: (nullable): the square under the pointer, which shows faintly what a click would put
 * there
 * @crosses_out: that is a cross
 * @holding: a queen has been picked up
 * @held: (nullable): the square of a queen of @attacks that has not been put down yet
 * @hand: (nullable): where a queen that has been picked up is drawn
 * @cursor: (nullable): the square with the keyboard's frame
 *
 * Everything that one picture of a board shows.
 */
typedef struct
{
  const NqAttacks *attacks;
  const NqSearch *search;
  gboolean awaits_move;
  NqSlip slip;
  const NqRun *run;
  const NqMove *move;
  const NqSquare *missed;
  NqSpot spot;
  gboolean from_zero;
  gboolean hides_attacks;
  gboolean shades_attacked;
  gboolean shows_lines;
  const NqBoard *before_trial;
  NqSquares trial_queens;
  const NqHint *hint;
  NqHintLevel hint_level;
  gboolean celebrates;
  double celebration;
  const guint64 *uses;
  const NqBoard *previous;
  gboolean slides;
  double progress;
  const NqSquare *hover;
  gboolean crosses_out;
  gboolean holding;
  const NqSquare *held;
  const NqPoint *hand;
  const NqSquare *cursor;
} NqScene;

void nq_draw_board (const NqSurface *surface, const NqBoardLayout *layout, const NqScene *scene);
void nq_draw_legend (const NqSurface *surface,
                     cairo_rectangle_t area,
                     double font_size,
                     const NqScene *scene);
void nq_draw_thumbnail (const NqSurface *surface, cairo_rectangle_t area, NqBoard *board);
void nq_draw_use_legend (const NqSurface *surface,
                         cairo_rectangle_t area,
                         const guint64 *uses,
                         guint size);
void
nq_draw_view_map (const NqSurface *surface, cairo_rectangle_t area, const NqViewport *viewport);
gboolean nq_scene_find_focus (const NqScene *scene, NqSquare *square);
char *nq_scene_describe_square (const NqScene *scene, NqSquare square);
