/* Tests that saved games and checkpoints survive when the program is killed while it writes them.
 * With -m thorough each test kills it 100 times.
 */

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "nq-play-mode.h"
#include "nq-store.h"
#include "published.h"
#include "sessions.h"

#define SIZE 100

static const char *own_path;

static guint
count_kills (void)
{
  return g_test_thorough () ? 100 : 4;
}

static gboolean
is_writing_in (GSubprocess *process, const char *folder)
{
  const char *id = g_subprocess_get_identifier (process);
  g_autofree char *descriptors = g_strdup_printf ("/proc/%s/fd", id != NULL ? id : "none");
  g_autoptr (GDir) listing = g_dir_open (descriptors, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *link = g_build_filename (descriptors, name, NULL);
      g_autofree char *target = g_file_read_link (link, NULL);
      GStatBuf status;

      if (target != NULL && g_str_has_prefix (target, folder) &&
          !g_str_has_suffix (target, ".lock") && g_lstat (link, &status) == 0 &&
          (status.st_mode & S_IWUSR) != 0)
        return TRUE;
    }

  return FALSE;
}

/* In its first or second write, or just after. Returns FALSE if it ended first. */
static gboolean
kill_in_a_write (GSubprocess *process, const char *folder, guint turn)
{
  for (guint phase = 0; phase < 1 + turn % 2 * 2; phase++)
    while (is_writing_in (process, folder) == (phase == 1) &&
           g_subprocess_get_identifier (process) != NULL)
      g_usleep (20);

  g_usleep ((gulong) (turn % 5) * 300);
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);

  if (!g_subprocess_get_if_signaled (process))
    return FALSE;

  /* A crash is no kill. */
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);

  return TRUE;
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }

  g_rmdir (folder);
}

/* Goes on with the saved game, and crosses out one more square each time it has been saved. */
static int
play_for_ever (const char *path)
{
  NqSession *session = nq_session_new ();
  NqStore *store = nq_store_new (path);

  g_assert_true (nq_store_attach (store, session, NULL));
  nq_session_go_to (session, NQ_MODE_PLAY, SIZE);

  for (guint n_crosses = nq_board_get_crosses (get_board (session)).length; n_crosses < SIZE * SIZE;
       n_crosses++)
    {
      nq_mode_activate_square (nq_session_get_current_mode (session),
                               (NqSquare){ n_crosses / SIZE, n_crosses % SIZE }, NQ_PIECE_CROSS);
      wait_until (!nq_store_is_saving (store));
      g_print (".");
    }

  return 1;
}

static guint
count_saved_moves (const char *path)
{
  g_autofree char *text = NULL;
  g_autoptr (NqState) state = NULL;
  gsize length;

  if (!g_file_get_contents (path, &text, &length, NULL))
    return 0;

  state = nq_state_parse (text, length, NULL);
  g_assert_nonnull (state);

  return state->games->len > 0 ? ((NqGame *) state->games->pdata[0])->index : 0;
}

static void
test_saved_moves_survive_a_kill (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "state", NULL);

  for (guint turn = 0; turn < count_kills (); turn++)
    {
      guint n_before = count_saved_moves (path);
      g_autoptr (GSubprocess) player =
          g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, own_path, "play", path, NULL);
      g_autofree char *saves = NULL;

      g_assert_true (kill_in_a_write (player, folder, turn));
      g_subprocess_communicate_utf8 (player, NULL, NULL, &saves, NULL, NULL);
      g_assert_cmpuint (count_saved_moves (path) - n_before - strlen (saves), <=, 1);
    }

  g_assert_cmpuint (count_saved_moves (path), >, 0);
  remove_folder (folder);
}

static GSubprocess *
start_count (guint size, const char *checkpoint)
{
  g_autofree char *digits = g_strdup_printf ("%u", size);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, g_getenv ("NQUEENS_CLI"), "count",
                           digits, "--threads=1", "--checkpoint", checkpoint, NULL);
}

static void
assert_total (GSubprocess *count, guint size)
{
  g_autofree char *total = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (count, NULL, NULL, &total, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (count));
  g_assert_cmpuint (g_ascii_strtoull (total, NULL, 10), ==, published_totals[size]);
}

static guint64
read_sum (const char *checkpoint)
{
  g_autofree char *text = NULL;
  const char *field;

  if (!g_file_get_contents (checkpoint, &text, NULL, NULL))
    return 0;

  field = strstr (text, "\nsum ");
  g_assert_nonnull (field);

  return g_ascii_strtoull (field + strlen ("\nsum "), NULL, 10);
}

/* A count that ends before its kill is begun again, so the kills are made on any machine. */
static void
test_killed_count_resumes_to_the_right_total (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "checkpoint", NULL);
  guint size = g_test_thorough () ? 19 : 17;
  g_autoptr (GSubprocess) last = NULL;
  guint n_killed = 0;

  for (guint turn = 0; n_killed < count_kills () || read_sum (path) == 0; turn++)
    {
      guint64 sum_before = read_sum (path);
      g_autoptr (GSubprocess) count = NULL;

      g_assert_cmpuint (turn, <, 25 * (guint64) count_kills ());
      count = start_count (size, path);
      if (kill_in_a_write (count, folder, turn))
        {
          n_killed++;
          g_assert_cmpuint (read_sum (path), >=, sum_before);
        }
      else
        {
          assert_total (count, size);
          g_unlink (path);
        }
    }

  last = start_count (size, path);
  assert_total (last, size);
  remove_folder (folder);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "play"))
    return play_for_ever (argv[2]);

  own_path = argv[0];
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/kills/saved-moves-survive-a-kill", test_saved_moves_survive_a_kill);
  g_test_add_func ("/kills/killed-count-resumes-to-the-right-total",
                   test_killed_count_resumes_to_the_right_total);

  return g_test_run ();
}
